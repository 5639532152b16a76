#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace boggle::detail::scanning {

// Values row by row, with those of one pixel together.
template <class Value>
struct Raster {
  int width = 0;
  int height = 0;
  int channels = 3;
  std::vector<Value> values = std::vector<Value>(offset_of(0, height));

  std::size_t offset_of(int x, int y) const {
    const auto size = [](int number) { return static_cast<std::size_t>(number); };
    return (size(y) * size(width) + size(x)) * size(channels);
  }
  Value* at(int x, int y) { return values.data() + offset_of(x, y); }
  const Value* at(int x, int y) const { return values.data() + offset_of(x, y); }
};

// Red, green and blue.
using Image = Raster<std::uint8_t>;

// Each pixel is the mean of four. An odd row or column at the end counts twice.
Image halved(const Image& image);

// As it should be shown, for an EXIF orientation from 1 to 8.
Image oriented(Image image, int orientation);

}  // namespace boggle::detail::scanning
