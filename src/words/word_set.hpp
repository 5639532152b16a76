#pragma once

#include <numeric>
#include <optional>
#include <string_view>
#include <vector>

#include "boggle/dictionary.hpp"
#include "internals.hpp"
#include "text/folder.hpp"
#include "words/lexicon.hpp"
#include "words/trie.hpp"

namespace boggle {

// The words in play are those of the trie. The lexicon may have more.
struct WordSet {
  Lexicon lexicon;
  Trie trie;

  static WordSet whole(Lexicon lexicon) {
    std::vector<WordId> words(lexicon.entries.size());
    std::iota(words.begin(), words.end(), 0);
    Trie trie = Trie::of(lexicon, std::move(words));
    return {std::move(lexicon), std::move(trie)};
  }

  std::optional<WordId> find(std::u32string_view letters) const {
    return trie.find(lexicon.alphabet.encode(letters));
  }
};

struct Dictionary::Data {
  WordSet words;
  Language language;
};

inline const WordSet& words_of(const Dictionary& dictionary) {
  return Internals::data(dictionary).words;
}

// The English list. A native build bakes its tables into the binary. A cross build cannot run the
// baker, so it compiles the text on first use.
const WordSet& builtin_words();

}  // namespace boggle
