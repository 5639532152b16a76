#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/language.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {

// One character, folded. Only letters and marks have any `letters`.
struct Folded {
  char32_t source = 0;
  std::array<char32_t, 2> letters{};
  std::uint8_t size = 0;
  unicode::Kind kind = unicode::Kind::invisible;
  bool capital = false;
  bool silent = false;  // One of the language's silent signs. It counts as a mark.

  bool in_words() const { return kind == unicode::Kind::letter || kind == unicode::Kind::mark; }
  std::u32string_view view() const { return {letters.data(), size}; }
};

Folded fold_char(char32_t code, const LanguageTraits& traits);
// The capital that folds back to `letter`, or else `letter`.
char32_t capital_of(char32_t letter, Language language);

// Turns text into the letters that are played. It caches, so each thread needs its own.
class Normalizer {
 public:
  explicit Normalizer(Language language) : traits_(&traits_of(language)) {}

  const LanguageTraits& traits() const { return *traits_; }

  // The result lasts until the next call.
  const Folded& fold(char32_t code) {
    Folded& slot = cache_[code % cache_.size()];
    if (slot.source != code) slot = fold_char(code, *traits_);
    return slot;
  }

  // `text` in composed normal form, with odd spaces made plain and zero-width characters dropped.
  // All other functions expect tidy text. The result lasts until the next call.
  std::string_view tidy(std::string_view text);

  // The letters of `text`, or nothing if it has any other character.
  std::u32string letters_of(std::string_view text);

 private:
  const LanguageTraits* traits_;
  std::array<Folded, 512> cache_{};
  std::string tidied_;
};

}  // namespace boggle::detail
