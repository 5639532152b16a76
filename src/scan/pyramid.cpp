#include "scan/pyramid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace boggle::detail::scanning {
namespace {

// Adds the colour at a place that may lie between pixels. One that is no number is at the edge.
void add_colour(const Image& image, Point place, std::array<float, 3>& sum) {
  const auto within = [](double value, int size) {
    return value > 0 ? std::min(value, size - 1.0) : 0;
  };
  const double x = within(place.real(), image.width);
  const double y = within(place.imag(), image.height);
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const auto across = static_cast<float>(x - left);
  const auto down = static_cast<float>(y - top);
  const std::uint8_t* const above = image.at(left, top);
  const std::uint8_t* const below = image.at(left, std::min(top + 1, image.height - 1));
  const std::size_t next = left + 1 < image.width ? 3 : 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const auto along = [&](const std::uint8_t* row) {
      return static_cast<float>(row[i]) + across * static_cast<float>(row[i + next] - row[i]);
    };
    sum[i] += along(above) + down * (along(below) - along(above));
  }
}

}  // namespace

Pyramid::Pyramid(Image image, const Control& control) : watch_(control) {
  levels_.push_back(std::move(image));
  while (std::min(levels_.back().width, levels_.back().height) > 16)
    levels_.push_back(halved(levels_.back()));
}

bool Pyramid::contains(Point point) const {
  return point.real() >= 0 && point.imag() >= 0 && point.real() < width() &&
         point.imag() < height();
}

// It takes the level on which a step is less than two pixels. A step well over one takes four
// samples.
Image Pyramid::cut(int width, int height, const Projection& source) const {
  const Point middle = Point(width - 1, height - 1) / 2.0;
  double step = std::max(std::abs(source.step(middle, 1)), std::abs(source.step(middle, {0, 1})));
  std::size_t level = 0;
  for (; step >= 2.2 && level + 1 < levels_.size(); step /= 2) ++level;
  const double scale = 1.0 / (1 << level);
  const Projection to_level =
      Projection(Point(1, 1) * (scale - 1) / 2.0, scale, {0, scale}).after(source);
  const std::vector<Point> samples =
      step > 1.25 ? std::vector<Point>{{-0.25, -0.25}, {0.25, -0.25}, {-0.25, 0.25}, {0.25, 0.25}}
                  : std::vector<Point>{0};

  Image part{width, height};
  std::uint8_t* out = part.values.data();
  const float share = 1 / static_cast<float>(samples.size());
  for (int y = 0; y < height; ++y) {
    watch_.step(static_cast<std::size_t>(width));
    for (int x = 0; x < width; ++x) {
      std::array<float, 3> sum{};
      for (const Point sample : samples)
        add_colour(levels_[level], to_level(Point(x, y) + sample), sum);
      for (const float value : sum) *out++ = static_cast<std::uint8_t>(value * share);
    }
  }
  return part;
}

Image Pyramid::cut_around(Point centre, int width, int height, Point across, Point down) const {
  return cut(width, height,
             {centre - across * ((width - 1) / 2.0) - down * ((height - 1) / 2.0), across, down});
}

}  // namespace boggle::detail::scanning
