#pragma once

#include <string>
#include <vector>

#include "boggle/text.hpp"

namespace boggle::detail {

struct WordToPlant {
  std::string text;
  std::u32string letters;
};

// Throws Error if one is no word.
std::vector<WordToPlant> words_to_plant(const std::vector<std::string>& words, Language language);

}  // namespace boggle::detail
