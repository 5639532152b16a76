#include "scan/picture/image.hpp"

#include <algorithm>

namespace boggle::detail::scanning {

Image halved(const Image& image) {
  Image half{(image.width + 1) / 2, (image.height + 1) / 2};
  std::uint8_t* out = half.values.data();
  for (int y = 0; y < image.height; y += 2) {
    const std::uint8_t* const above = image.at(0, y);
    const std::uint8_t* const below = image.at(0, std::min(y + 1, image.height - 1));
    for (int x = 0; x < image.width; x += 2) {
      const int next = x + 1 < image.width ? 3 : 0;
      for (int i = 3 * x; i < 3 * x + 3; ++i)
        *out++ = static_cast<std::uint8_t>(
            (above[i] + above[i + next] + below[i] + below[i + next] + 2) / 4);
    }
  }
  return half;
}

Image oriented(Image image, int orientation) {
  if (orientation == 1) return image;
  const bool transposes = orientation >= 5;
  const bool reverses_x = orientation % 4 >= 2;
  const bool reverses_y = (orientation - 1) % 4 >= 2;
  Image shown = transposes ? Image{image.height, image.width} : Image{image.width, image.height};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int across = transposes ? y : x;
      const int down = transposes ? x : y;
      std::copy_n(image.at(x, y), 3,
                  shown.at(reverses_x ? shown.width - 1 - across : across,
                           reverses_y ? shown.height - 1 - down : down));
    }
  }
  return shown;
}

}  // namespace boggle::detail::scanning
