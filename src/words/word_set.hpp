#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/lazy.hpp"
#include "boggle/dictionary.hpp"
#include "words/direct_trie.hpp"
#include "words/lexicon.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

struct Selection;

// What a Dictionary holds. The words in play are those of the trie. The lexicon may have more.
struct WordSet {
  Lexicon lexicon;
  Trie trie;
  Language language{};
  std::shared_ptr<const Selection> selection{};  // How its words were chosen. May be null.
  Lazy<DirectTrie> direct{};

  static const WordSet& of(const Dictionary& dictionary) { return *dictionary.words_; }

  Dictionary to_dictionary(Language its_language) && {
    language = its_language;
    return Dictionary(std::make_shared<const WordSet>(std::move(*this)));
  }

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

  LeftOut why_left_out(std::u32string_view letters) const;

  std::optional<WordId> find(std::u32string_view letters) const {
    return trie.find(lexicon.alphabet.encode(letters));
  }
};

}  // namespace boggle::detail
