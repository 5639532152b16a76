#pragma once

#include <string>
#include <string_view>

// Words and phrases as people write them. The text is tidy.
namespace boggle::detail {

std::string with_plain_apostrophes(std::string_view text);

// What gets a tile: "don't" is dont, and "ice cream" is icecream.
std::string as_played(std::string_view text);

// There are from 1 to 255.
inline bool is_playable(std::u32string_view letters) {
  return !letters.empty() && letters.size() <= 255;
}

}  // namespace boggle::detail
