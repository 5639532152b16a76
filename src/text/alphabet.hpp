#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace boggle::detail {

// What the trie and the search see of a letter: a number below `symbol_count`.
using Symbol = char;
using Symbols = std::string_view;

constexpr Symbol symbol_count = 30;
constexpr Symbol no_symbol = symbol_count;

// Spells letters in symbols. The commonest letters take one each. If there are more letters than
// symbols, the rest take an escape symbol and a fixed number of digits, so any alphabet fits the
// same small trie node, and a rare letter's tile is just a tile of several symbols.
class Alphabet {
 public:
  Alphabet() : Alphabet(std::u32string()) {}
  // `letters` are distinct, commonest first.
  explicit Alphabet(std::u32string letters);

  const std::u32string& letters() const { return letters_; }
  // If not, words in symbol order are also in letter order.
  bool has_escapes() const { return digits_ > 0; }

  // The one symbol for `letter`, or `no_symbol` if it needs several or is unknown.
  Symbol single(char32_t letter) const {
    return letter < singles_.size() ? singles_[letter] : single_by_search(letter);
  }
  // Quicker, but also `no_symbol` for letters past Cyrillic.
  Symbol single_if_low(char32_t letter) const {
    return letter < singles_.size() ? singles_[letter] : no_symbol;
  }
  // Returns false if the letter is unknown.
  bool append(char32_t letter, std::string& symbols) const;
  // Empty if any letter is unknown.
  std::string encode(std::u32string_view letters) const;
  void decode(Symbols symbols, std::u32string& letters) const;

  // The symbols in the letter that starts with `first`.
  std::size_t letter_size(Symbol first) const { return first == escape ? 1 + digits_ : 1; }
  int length_of(Symbols symbols) const {
    return has_escapes() ? count_letters(symbols) : static_cast<int>(symbols.size());
  }

 private:
  static constexpr Symbol escape = symbol_count - 1;

  Symbol single_by_search(char32_t letter) const;
  int count_letters(Symbols symbols) const;

  std::u32string letters_;
  std::size_t digits_ = 0;
  std::array<Symbol, 0x500> singles_{};  // Latin, Greek and Cyrillic.
  std::unordered_map<char32_t, std::size_t> index_of_;
};

}  // namespace boggle::detail
