#pragma once

#include <array>
#include <string>
#include <vector>

#include "boggle/board.hpp"
#include "scan/picture/image.hpp"
#include "scan/projection.hpp"

// Pictures of boards, in an alphabet of plain strokes that the networks were never trained on.
namespace drawing {

using boggle::detail::scanning::Image;
using boggle::detail::scanning::Point;
using boggle::detail::scanning::Projection;
using Colour = std::array<int, 3>;

struct Look {
  Colour ground = {40, 90, 70};
  Colour tile = {240, 230, 200};
  Colour ink = {20, 20, 30};
  double pitch = 48;
  double capital = 0.48;  // As a share of the pitch.
  bool has_values = false;
  bool is_dice = false;  // Each lies at its own turn, a little out of line.
};

Image plain(int width, int height, Colour colour);
// Of capitals, digits and a few signs. `capital` is their height, and its angle turns them.
void write(Image& image, const std::string& text, Point centre, Point capital, Colour ink);

// Its grid starts one pitch from the top and the left, and ends one from the other sides.
Image picture_of(const std::vector<std::vector<std::string>>& tiles, const Look& look = {});
// Of board text with a plain q.
Image picture_of(const std::string& board, const Look& look = {});

// With its corners moved to these places of another picture, and with uneven light and noise.
Image photo_of(const Image& image, int width, int height, const std::array<Point, 4>& corners);
Image enlarged(const Image& image, int times);

}  // namespace drawing
