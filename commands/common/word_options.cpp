#include "common/word_options.hpp"

#include <algorithm>

#include "common/context.hpp"
#include "common/list_options.hpp"

namespace boggle::commands {
namespace {

// The edition that "builtin" or "builtin:1" names, or nothing for a file.
std::optional<int> edition_in(const File& list) {
  if (list.text || !(list.name == "builtin" || list.name.starts_with("builtin:")))
    return std::nullopt;
  if (list.name == "builtin") return Dictionary::newest_edition;
  try {
    return static_cast<int>(read_whole({list.name.substr(8)}, 1, Dictionary::newest_edition));
  } catch (const Error& error) {
    throw Error(say::not_an_edition(error.message()), list.name);
  }
}

}  // namespace

void WordOptions::declare(Fields& fields) {
  fields.heading("Words");
  fields.repeated("dict", types::files, lists,
                  "Use this word list, or merge several; builtin[:EDITION] is the built-in one");
  declare_list_options(fields, reading);
  fields.repeated("words", types::words, words, "Use just these words, as they are, names too")
      .given = Field::Given::never;
  fields.repeated("exclude", types::word_lists, exclusions, "Leave these words out");
  fields.choice("vocabulary", {"common", "standard", "all"}, vocabulary,
                "How much of the built-in list counts (default all)");
  fields.repeated("common", types::word_lists, common,
                  "These are the common words, in place of the built-in marks");
  fields.add("clean", types::flag, clean,
             "Rude words do not count, and generate keeps them off the board");
  static constexpr Type<Language> code = {
      {"Text", "CODE"}, [](const Value& value) { return Language::named(value.text()); }};
  fields.add("language", code, language, "The language whose letters are played")
      .offer(Language::codes());
  fields.add("keep-names", types::flag, keep_names, "Keep a list's capitalised entries");
}

bool WordOptions::follow_newest_edition() const {
  const auto is_newest = [](const File& list) { return list.name == "builtin" && !list.text; };
  return (lists.empty() && !words) || std::any_of(lists.begin(), lists.end(), is_newest);
}

Dictionary WordOptions::load(Context& context) const {
  DictionaryBuilder builder({language, keep_names, context.notice_handler()});
  const bool by_default = lists.empty() && !words;
  bool has_builtin = false;
  if (words) builder.add_words(*words);
  for (const File& file : by_default ? std::vector{File{"builtin"}} : lists) {
    if (const auto edition = edition_in(file)) {
      builder.add_builtin(vocabulary.value_or(Vocabulary::all), *edition);
      has_builtin = true;
    } else {
      context.read(file, [&](std::istream& list, std::string_view name) {
        builder.add(list, name, reading);
      });
    }
  }
  context.read(common, "common",
               [&](auto& list, std::string_view name) { builder.mark_common(list, name); });
  if (!common.empty() && vocabulary == Vocabulary::common) {
    builder.keep_only_common();
  } else if (!has_builtin && vocabulary) {
    context.tell(say::vocabulary_unused());
  }
  if (clean) builder.clean();
  if (clean && language != Language()) context.tell(say::clean_is_english());
  if (by_default && language != Language()) context.tell(say::builtin_is_english());
  context.read(exclusions, "exclude",
               [&](auto& list, std::string_view name) { builder.exclude(list, name); });
  return builder.build();
}

}  // namespace boggle::commands
