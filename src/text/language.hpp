#pragma once

#include <string_view>

#include "boggle/text.hpp"

namespace boggle::detail {

struct LanguageTraits {
  std::string_view name;
  bool drops_accents = true;
  // Accented letters that stay, although the others lose their accents.
  std::u32string_view own_letters{};
  // Triples: a letter, and the two that it becomes.
  std::u32string_view expansions{};
  // Pairs: a letter, and the one that it becomes.
  std::u32string_view replacements{};
  // Signs that may stand inside a word, and are no part of it.
  std::u32string_view silent{};
  // Marks go, although letters that have them built in stay.
  bool drops_marks = drops_accents;
  int code_page = 1252;  // Of a file that is not Unicode.
  bool q_is_qu = false;
  bool capitalises_nouns = false;
  bool has_dotless_i = false;

  static const LanguageTraits& of(Language language);
};

inline const LanguageTraits& traits_of(Language language) { return LanguageTraits::of(language); }

}  // namespace boggle::detail
