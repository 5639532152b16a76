#include "common/word_options.hpp"

#include "common/context.hpp"
#include "common/list_options.hpp"

namespace boggle::commands {

void WordOptions::declare(Fields& fields) {
  fields.heading("Words");
  fields.repeated(
      "dict", types::files, lists,
      "Use this word list, or merge several; builtin[:LANGUAGE][:EDITION] is one of ours");
  declare_list_options(fields, reading);
  fields.repeated("words", types::words, words, "Use just these words, as they are, names too")
      .given = Field::Given::never;
  fields.repeated("exclude", types::word_lists, exclusions, "Leave these words out");
  fields.choice("vocabulary", {"common", "standard", "all", "basic"}, vocabulary,
                "How much of the built-in list or a pack counts (default all)");
  fields.repeated("common", types::word_lists, common,
                  "These are the common words, in place of the built-in marks");
  fields.add("clean", types::flag, clean,
             "Rude words do not count, and generate keeps them off the board");
  fields.add("language", types::language, language, "The language of the words and the letters")
      .offer(Language::codes());
  fields.add("keep-accents", types::flag, keep_accents,
             "A letter with an accent is a tile of its own");
  fields.add("keep-names", types::flag, keep_names, "Keep a list's capitalised entries");
}

OwnList WordOptions::default_list() const {
  const OwnList english{Language(), Dictionary::newest_edition};
  return OwnList::newest_of(language.value_or(Language())).value_or(english);
}

std::map<std::string, OwnList> WordOptions::unpinned_lists() const {
  if (uses_default_list()) return {{"", default_list()}};
  std::map<std::string, OwnList> unpinned;
  for (const File& file : lists) {
    if (const auto own = OwnList::named(file); own && own->is_newest)
      unpinned.emplace(file.name, *own);
  }
  return unpinned;
}

// Our packs are known by name, so they set the language wherever they stand among the lists.
Language WordOptions::language_to_load() const {
  std::optional<Language> chosen = language;
  for (const File& file : lists) {
    if (const auto own = OwnList::named(file); own && !own->is_english() && !chosen)
      chosen = own->language;
  }
  const Language plain = chosen.value_or(Language());
  return keep_accents ? plain.keeping_accents() : plain;
}

void WordOptions::add_lists(DictionaryBuilder& builder, Context& context) const {
  const Vocabulary limit = vocabulary.value_or(Vocabulary::all);
  const auto add = [&](std::istream& list, std::string_view name) {
    builder.add(list, name, reading, limit);
  };
  const auto add_own = [&](const OwnList& own) {
    own.is_english() ? void(builder.add_builtin(limit, own.edition))
                     : context.read_data(own.file(), add);
  };
  if (uses_default_list()) add_own(default_list());
  for (const File& file : lists) {
    const auto own = OwnList::named(file);
    own ? add_own(*own) : context.read(file, add);
  }
  if (words) builder.add_words(*words);
}

Dictionary WordOptions::load(Context& context) const {
  DictionaryBuilder builder({language_to_load(), keep_names, context.notice_handler()});
  add_lists(builder, context);
  context.read(common, "common",
               [&](auto& list, std::string_view name) { builder.mark_common(list, name); });
  const bool keeps_only_common = !common.empty() && vocabulary == Vocabulary::common;
  if (keeps_only_common) builder.keep_only_common();
  if (clean) builder.clean();
  context.read(exclusions, "exclude",
               [&](auto& list, std::string_view name) { builder.exclude(list, name); });
  Dictionary dictionary = builder.build();

  const std::string_view code = dictionary.language().code();
  if (language && language->code() != code)
    throw Error(say::pack_has_other_language(code, language->code()));
  if (vocabulary && !keeps_only_common && !dictionary.has_vocabularies())
    context.tell(say::vocabulary_unused());
  if (clean && code != "en" && !dictionary.has_own_rude_words())
    context.tell(say::clean_is_english());
  if (uses_default_list() && code != "en" && default_list().is_english())
    context.tell(say::builtin_is_english());
  return dictionary;
}

}  // namespace boggle::commands
