#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "words/pack/pack.hpp"

namespace boggle::detail {

// A list whose words have standings: a pack, or an edition of the built-in list.
struct Source {
  std::shared_ptr<const Pack> pack;  // Null for a built-in list that is baked.
  Vocabulary vocabulary = Vocabulary::all;
  int english_edition = 0;  // If it is built in.

  // Throws Error if there is no such edition.
  static Source builtin(Vocabulary vocabulary, int edition);

  bool has_vocabularies() const { return !pack || pack->heading().has_vocabularies; }
  bool has_grades() const;
  // Whether its words are the same as in its own language.
  bool folds_as_its_own(Language language) const {
    return english_edition > 0 || language == pack->heading().language;
  }
  // Whatever the vocabulary.
  WordSet words(Language language) const;
};

// The choices by which a dictionary's words were picked from its lists.
struct Selection {
  std::vector<Source> sources;
  // Where lists were merged, all that the sources had.
  std::vector<WordSet> offered{};
  std::optional<WordSet> excluded{};
  // Of all the words that were gathered.
  Vocabulary limit = Vocabulary::all;
  bool has_own_marks = false;
  bool clean = false;
  std::optional<WordSet> own_rude{};

  // Once it has its sources.
  void make_clean(Language language);
  // What a clean one leaves out: its packs' rude words, and by default those of English.
  const WordSet& rude() const;
  // Those of its packs, with the English ones if it merges the built-in list with those. Empty if
  // no pack has any.
  std::string rude_lines() const;
  bool has_grades() const;

  // Leaves in play only the words that count.
  WordSet applied_to(WordSet words) const;
};

// Calls visit(word) for each word of `words` that `others` has too.
template <class Visit>
void for_each_shared(const WordSet& words, const WordSet& others, Visit visit) {
  std::u32string letters;
  for (const WordId other : others.trie.words) {
    others.lexicon.alphabet.decode(others.lexicon.symbols(other), letters);
    if (const auto word = words.find(letters)) visit(*word);
  }
}

}  // namespace boggle::detail
