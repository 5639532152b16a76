#pragma once

#include <vector>

#include "scan/picture/image.hpp"
#include "scan/projection.hpp"

namespace boggle::detail::scanning {

// The finder and the network of marks answer once for each square of this many pixels.
inline constexpr int answer_stride = 4;
inline constexpr double sought_height = 10;

// A place where a tile's letter seems to be.
struct Glyph {
  Point centre;
  double height = 0;  // Of a capital.
  double likelihood = 0;
};

// Those that are about `sought_height` high. The likeliest come first.
std::vector<Glyph> find_glyphs(const Image& image);

}  // namespace boggle::detail::scanning
