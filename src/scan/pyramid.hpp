#pragma once

#include <vector>

#include "base/watch.hpp"
#include "scan/picture/image.hpp"
#include "scan/projection.hpp"

namespace boggle::detail::scanning {

// An image at each half of its size, from which any part can be cut at any scale. Every look at
// a picture starts with a cut, so it is a cut that throws Stopped when the control says so.
class Pyramid {
 public:
  explicit Pyramid(Image image, const Control& control = {});

  int width() const { return levels_[0].width; }
  int height() const { return levels_[0].height; }
  bool contains(Point point) const;

  // `source` takes each of its pixels to a place in the image, whose edges go on for ever.
  Image cut(int width, int height, const Projection& source) const;
  // A step of one pixel in the result is a step of `across` or `down` in the image.
  Image cut_around(Point centre, int width, int height, Point across, Point down) const;

 private:
  std::vector<Image> levels_;
  mutable Watch watch_;
};

}  // namespace boggle::detail::scanning
