#include "text/alphabet.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

Alphabet::Alphabet(std::u32string letters) : letters_(std::move(letters)) {
  std::size_t single_count = letters_.size();
  if (letters_.size() > symbol_count) {
    single_count = escape;
    for (std::size_t room = 1; room < letters_.size() - escape; room *= symbol_count) ++digits_;
  }
  std::sort(letters_.data(), letters_.data() + single_count);
  singles_.fill(no_symbol);
  for (std::size_t i = 0; i < letters_.size(); ++i) {
    index_of_[letters_[i]] = i;
    if (i < single_count && letters_[i] < singles_.size()) {
      singles_[letters_[i]] = static_cast<Symbol>(i);
    }
  }
}

Symbol Alphabet::single_by_search(char32_t letter) const {
  const auto found = index_of_.find(letter);
  if (found == index_of_.end() || (has_escapes() && found->second >= escape)) return no_symbol;
  return static_cast<Symbol>(found->second);
}

bool Alphabet::append(char32_t letter, std::string& symbols) const {
  if (const Symbol symbol = single(letter); symbol != no_symbol) {
    symbols += symbol;
    return true;
  }
  const auto found = index_of_.find(letter);
  if (found == index_of_.end()) return false;
  symbols += escape;
  for (std::size_t i = 0, rest = found->second - escape; i < digits_; ++i, rest /= symbol_count) {
    symbols += static_cast<Symbol>(rest % symbol_count);
  }
  return true;
}

std::string Alphabet::encode(std::u32string_view letters) const {
  std::string symbols;
  for (const char32_t letter : letters) {
    if (!append(letter, symbols)) return {};
  }
  return symbols;
}

void Alphabet::decode(Symbols symbols, std::u32string& letters) const {
  letters.clear();
  while (!symbols.empty()) {
    const std::size_t size = letter_size(symbols[0]);
    std::size_t extra = 0;
    for (std::size_t i = size - 1; i > 0; --i) {
      extra = extra * symbol_count + static_cast<std::size_t>(symbols[i]);
    }
    letters += letters_[static_cast<std::size_t>(symbols[0]) + extra];
    symbols.remove_prefix(size);
  }
}

int Alphabet::count_letters(Symbols symbols) const {
  if (symbols.find(escape) == Symbols::npos) return static_cast<int>(symbols.size());
  int length = 0;
  for (std::size_t at = 0; at < symbols.size(); at += letter_size(symbols[at])) ++length;
  return length;
}

}  // namespace boggle::detail
