#pragma once

#include "common/context.hpp"
#include "common/json.hpp"

namespace boggle::commands::pack {

struct Request {
  static constexpr std::string_view summary = "Save the words as a pack, which opens quickly";

  File output;
  std::vector<WordList> basic;
  std::vector<WordList> standard;
  std::vector<WordList> grades;
  std::vector<WordList> rude;
  File notice;
  int edition = 1;

  void declare(Fields& fields) {
    fields.add("output", types::file, output, "Where to write it");
    fields.repeated("basic", types::word_lists, basic, "The words of the basic vocabulary");
    fields.repeated("standard", types::word_lists, standard, "Those of the standard one");
    fields.repeated("grade", types::word_lists, grades,
                    "The words of grade 1; give it again for 2, and so on. The rest have 9");
    fields.repeated("rude", types::word_lists, rude, "The words that --clean is to leave out");
    fields.add("notice", types::file, notice, "Credits and licences, to keep in the pack");
    fields.number("edition", edition, "Its number (default 1)", 1, PackOptions::last_edition);
  }
};

struct Result {
  std::size_t words = 0;
  std::size_t bytes = 0;

  void write(Json& json) const {
    json.object([&] {
      json.key("word_count", words);
      json.key("bytes", bytes);
    });
  }
};

inline std::optional<Dictionary> load(const std::vector<WordList>& lists, std::string_view field,
                                      Context& context) {
  if (lists.empty()) return std::nullopt;
  DictionaryBuilder builder({context.game().language(), true, context.notice_handler()});
  context.read(lists, field, [&](auto& list, std::string_view name) { builder.add(list, name); });
  return builder.build();
}

inline std::string read_notice(const File& file, Context& context) {
  std::string text;
  context.read(file, [&](std::istream& input, std::string_view name) {
    text = read_pack_notice(input, name);
  });
  return text;
}

inline Result run(const Request& request, Context& context) {
  if (request.output.name.empty() || request.output.text) throw Error(say::pack_needs_output());
  const Dictionary& words = context.game().dictionary();
  std::string bytes;
  context.load([&] {
    PackOptions options{
        .edition = request.edition,
        .notice = request.notice.is_given() ? read_notice(request.notice, context) : "",
        .basic = load(request.basic, "basic", context),
        .standard = load(request.standard, "standard", context),
        .rude = load(request.rude, "rude", context)};
    for (const WordList& list : request.grades)
      options.grades.push_back(load({list}, "grade", context).value());
    bytes = make_pack(words, options);
  });
  // The slip of naming one's own list here must not cost it.
  if (request.output.name != "-" && context.has_file(request.output.name)) {
    context.read(request.output, [](std::istream& old, std::string_view name) {
      if (old.peek() != std::istream::traits_type::eof() && !is_pack(old))
        throw Error(say::output_is_no_pack(), name);
    });
  }
  context.write(request.output.name, bytes);
  return {words.size(), bytes.size()};
}

}  // namespace boggle::commands::pack
