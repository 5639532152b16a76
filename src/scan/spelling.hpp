#pragma once

#include <string>

#include "scan/pyramid.hpp"

namespace boggle::detail::scanning {

struct Spelling {
  std::string text;  // Always a tile, such as "ing", "a|e" or "re-". It is "?" if none was read.
  double confidence = 0;
  std::string second_guess{};
};

// Of a tile with several letters. `width` is the way across it, and `capital` the way down a
// letter.
Spelling spelling_at(const Pyramid& picture, Point centre, Point width, Point capital);

}  // namespace boggle::detail::scanning
