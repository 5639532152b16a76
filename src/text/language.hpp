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
  bool q_is_qu = false;
  bool capitalises_nouns = false;
  bool has_dotless_i = false;

  static const LanguageTraits& of(Language language);
};

inline const LanguageTraits& traits_of(Language language) { return LanguageTraits::of(language); }

}  // namespace boggle::detail
