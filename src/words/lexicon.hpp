#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/table.hpp"
#include "text/alphabet.hpp"
#include "words/standing.hpp"

namespace boggle::detail {

// A word's rank in its Lexicon.
using WordId = std::uint32_t;

struct Entry {
  std::uint32_t symbols_at = 0;
  std::uint32_t spellings_at = 0;
  std::uint32_t spellings_size = 0;
  std::uint16_t symbols_size = 0;
  Standing standing{};
  bool capitalised = false;
};

// Distinct words, sorted by their symbols.
struct Lexicon {
  // Spare symbols after the last word, so that any word can be read in wide loads.
  static constexpr std::size_t padding = 16;

  Alphabet alphabet;
  Table<Entry> entries;
  Table<Symbol> symbol_pool;
  Table<char> spelling_pool;
  bool has_grades = false;  // If not, those of the entries are not shown.

  Symbols symbols(WordId word) const {
    return {&symbol_pool[entries[word].symbols_at], entries[word].symbols_size};
  }
  std::u32string letters(WordId word) const {
    std::u32string decoded;
    alphabet.decode(symbols(word), decoded);
    return decoded;
  }
  int length(WordId word) const { return alphabet.length_of(symbols(word)); }
  int grade(WordId word) const { return has_grades ? entries[word].standing.grade() : 0; }
  // Separated by '\n'.
  std::string_view spellings(WordId word) const {
    return {&spelling_pool[entries[word].spellings_at], entries[word].spellings_size};
  }
  std::string_view spelling(WordId word) const {
    // `find` would read past the word, and often wait for the next line of the cache.
    const std::string_view all = spellings(word);
    return all.substr(
        0, static_cast<std::size_t>(std::find(all.begin(), all.end(), '\n') - all.begin()));
  }
  // Whether `left` comes first in the order of their letters.
  bool precedes(WordId left, WordId right) const {
    if (!alphabet.has_escapes()) return left < right;
    return letters(left) < letters(right);
  }
};

}  // namespace boggle::detail
