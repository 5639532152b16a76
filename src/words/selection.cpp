#include "words/selection.hpp"

#include <algorithm>
#include <functional>

#include "text/strings.hpp"
#include "words/builtin.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {

// Edition 3 is edition 2 with grades.
Source Source::builtin(Vocabulary vocabulary, int edition) {
  if (edition < 1 || edition > Dictionary::newest_edition)
    throw Error(say::no_such_edition(edition, Dictionary::newest_edition));
  const bool is_baked = edition > 1 && baked_words() != nullptr;
  return {is_baked ? nullptr : builtin_pack(edition > 1), vocabulary, edition};
}

bool Source::has_grades() const {
  return english_edition > 0 ? english_edition >= 3 : pack->heading().has_grades;
}

WordSet Source::words(Language language) const {
  if (!pack) return *baked_words();
  return folds_as_its_own(language) ? pack->words() : pack->unpack(language);
}

void Selection::make_clean(Language language) {
  clean = true;
  std::string list = rude_lines();
  if (list.empty()) return;
  if (language.code() == "en") list += builtin_bytes::rude();
  own_rude = words_in_lines(list, language);
}

const WordSet& Selection::rude() const { return own_rude ? *own_rude : english_rude_words(); }

std::string Selection::rude_lines() const {
  std::string list;
  for (const Source& source : sources) {
    if (source.pack) list += source.pack->heading().rude;
  }
  const auto is_builtin = [](const Source& source) { return source.english_edition > 0; };
  if (!list.empty() && std::any_of(sources.begin(), sources.end(), is_builtin))
    list += builtin_bytes::rude();
  return list;
}

bool Selection::has_grades() const {
  return std::any_of(sources.begin(), sources.end(), std::mem_fn(&Source::has_grades));
}

WordSet Selection::applied_to(WordSet words) const {
  words.lexicon.has_grades = has_grades();
  const bool is_baked = baked_words() != nullptr &&
                        words.lexicon.entries.data() == baked_words()->lexicon.entries.data();
  // The baked list has its rude words in `all` alone.
  const bool drops_rude = clean && (!is_baked || limit == Vocabulary::all);
  if (!drops_rude && !excluded) {
    if (limit == Vocabulary::all) return words;
    if (limit == Vocabulary::common && is_baked) {
      words.trie = *baked_common_trie();
      return words;
    }
  }
  std::vector<bool> removed(words.lexicon.entries.size());
  const auto remove = [&](WordId word) { removed[word] = true; };
  if (drops_rude) for_each_shared(words, rude(), remove);
  if (excluded) for_each_shared(words, *excluded, remove);
  words.trie = words.trie.keeping(words.lexicon, [&](WordId word) {
    return !removed[word] && words.lexicon.entries[word].standing.is_within(limit);
  });
  return words;
}

}  // namespace boggle::detail
