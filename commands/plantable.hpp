#pragma once

#include "boggle/make.hpp"
#include "common/context.hpp"
#include "common/json.hpp"
#include "common/list_options.hpp"

namespace boggle::commands::plantable {

inline constexpr Type<WordList> word_list = {{"WordsInput", "FILE"}, read_word_list};

struct Request {
  static constexpr std::string_view summary = "Show which words generate would take from a list";

  std::optional<WordList> spread;
  ListOptions reading;

  void declare(Fields& fields) {
    fields.add("spread", word_list, spread, "The words to plant");
    declare_list_options(fields, reading);
  }
};

struct Result {
  Dictionary dictionary;
  std::vector<std::string> words;

  void write(Json& json) const {
    json.array(words, [&](const std::string& word) {
      json.object([&] {
        json.key("word", word);
        json.key("listed", dictionary.contains(word));
        if (const LeftOut reason = dictionary.left_out_by(word); reason != LeftOut::no)
          json.key("left_out_by", name_of(reason));
      });
    });
  }
};

inline std::vector<std::string> load(const WordList& list, ListOptions reading, Context& context) {
  const Language language = context.game().language();
  if (list.words)
    return read_words_to_plant(*list.words, "spread", language, context.notice_handler());
  // Under older rules, a seed's boards depend on such lines being taken apart.
  reading.expects_phrases = context.game().rules().straight || context.game().rules().spangram;
  std::vector<std::string> words;
  context.read(list.file, [&](std::istream& input, std::string_view name) {
    words = read_words_to_plant(input, name, language, context.notice_handler(), reading);
  });
  return words;
}

inline Result run(const Request& request, Context& context) {
  if (!request.spread) throw Error(say::needs_file(), "spread");
  return {context.game().dictionary(), load(*request.spread, request.reading, context)};
}

}  // namespace boggle::commands::plantable
