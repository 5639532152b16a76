#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/lazy.hpp"
#include "boggle/dictionary.hpp"
#include "words/direct_trie.hpp"
#include "words/lexicon.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

// The words in play are those of the trie. The lexicon may have more.
struct WordSet {
  Lexicon lexicon;
  Trie trie;
  Lazy<DirectTrie> direct{};

  // It unpacks them if need be.
  static const WordSet& of(const Dictionary& dictionary);
  Dictionary to_dictionary(Language language) &&;

  // The first call takes about as long as making the trie did. The words must not change after it.
  const DirectTrie& direct_trie() const {
    return direct.get([&] { return DirectTrie::of(trie, lexicon.alphabet); });
  }

  // Whether or not it is in play.
  bool is_listed(std::u32string_view letters) const {
    const std::string symbols = lexicon.alphabet.encode(letters);
    const auto key = [&](const Entry& entry) {
      return Symbols(&lexicon.symbol_pool[entry.symbols_at], entry.symbols_size);
    };
    const Entry* const found =
        std::partition_point(lexicon.entries.begin(), lexicon.entries.end(),
                             [&](const Entry& entry) { return key(entry) < symbols; });
    return found != lexicon.entries.end() && key(*found) == symbols;
  }

  std::optional<WordId> find(std::u32string_view letters) const {
    return trie.find(lexicon.alphabet.encode(letters));
  }
};

}  // namespace boggle::detail
