#pragma once

#include <memory>
#include <numeric>
#include <optional>
#include <string_view>
#include <vector>

#include "boggle/dictionary.hpp"
#include "words/lexicon.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

// What a Dictionary holds. The words in play are those of the trie. The lexicon may have more.
struct WordSet {
  Lexicon lexicon;
  Trie trie;
  Language language{};

  static WordSet whole(Lexicon lexicon) {
    std::vector<WordId> words(lexicon.entries.size());
    std::iota(words.begin(), words.end(), 0);
    Trie trie = Trie::of(lexicon, std::move(words));
    return {std::move(lexicon), std::move(trie)};
  }
  static const WordSet& of(const Dictionary& dictionary) { return *dictionary.words_; }

  Dictionary to_dictionary(Language its_language) && {
    language = its_language;
    return Dictionary(std::make_shared<const WordSet>(std::move(*this)));
  }

  std::optional<WordId> find(std::u32string_view letters) const {
    return trie.find(lexicon.alphabet.encode(letters));
  }
};

// The English list. A native build bakes its tables into the binary. A cross build cannot run the
// baker, so it compiles the text on first use.
const WordSet& builtin_words();

}  // namespace boggle::detail
