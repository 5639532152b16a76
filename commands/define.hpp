#pragma once

#include "common/context.hpp"
#include "common/json.hpp"

namespace boggle::commands::define {

struct Request {
  static constexpr std::string_view summary = "Give short definitions of English words";

  std::vector<std::string> words;
  std::optional<Language> language;

  void declare(Fields& fields) {
    fields.repeated("words", types::words, words, "An inflected form gives its base word's").given =
        Field::Given::as_operand;
    fields.add("language", types::language, language, "Only English has definitions");
  }
};

struct Result {
  std::vector<std::pair<std::string, Definition>> words;

  void write(Json& json) const {
    const auto write_word = [&](const std::pair<std::string, Definition>& word) {
      json.new_line();
      json.object([&] {
        json.key("word", word.first);
        json.key("base", word.second.base.empty() ? std::nullopt : std::optional(word.second.base));
        json.key("definitions", word.second.senses);
      });
    };
    json.object([&] { json.key("words", [&] { json.array(words, write_word); }); });
  }
};

// They are read once.
inline const Definitions& load(Language language, Context& context) {
  if (language.code() != "en" && language.code() != "none")
    throw Error(say::definitions_are_english(language.code()));
  static const auto definitions = context.read_data_as<Definitions>("en-definitions.gz");
  return definitions;
}

inline Result run(const Request& request, Context& context) {
  if (request.words.empty()) throw Error(say::define_needs_words());
  const Definitions& definitions =
      load(request.language.value_or(context.engine != nullptr ? context.engine->language()
                                                               : Language()),
           context);
  Result result;
  for (const std::string& word : request.words) {
    if (result.words.emplace_back(word, definitions.of(word)).second.senses.empty())
      context.outcome = Outcome::no;
  }
  return result;
}

}  // namespace boggle::commands::define
