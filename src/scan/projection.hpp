#pragma once

#include <array>
#include <complex>
#include <optional>
#include <vector>

namespace boggle::detail::scanning {

// x + yi, so that to multiply is to turn and scale. The first pixel of an image is centred on 0.
using Point = std::complex<double>;

// Positive if `second` lies clockwise of `first`. It is the area that they span.
inline double cross(Point first, Point second) { return (std::conj(first) * second).imag(); }

// How one plane looks from elsewhere: straight lines stay straight.
class Projection {
 public:
  struct Match {
    Point from;
    Point to;
  };

  Projection() = default;
  // Takes 0 to `origin`, and a step of 1 or of i to a step of `across` or of `down`.
  Projection(Point origin, Point across, Point down);
  // By least squares. Nothing comes of matches that lie in one line.
  static std::optional<Projection> fitted(const std::vector<Match>& matches, bool in_perspective);

  Point operator()(Point point) const {
    const auto row = [&](std::size_t at) {
      return matrix_[at] * point.real() + matrix_[at + 1] * point.imag() + matrix_[at + 2];
    };
    const double scale = 1 / row(6);
    return {row(0) * scale, row(3) * scale};
  }
  // What a step becomes, whose middle is at `point`.
  Point step(Point point, Point by) const {
    return (*this)(point + by / 2.0) - (*this)(point - by / 2.0);
  }
  double scale_at(Point point) const {
    return std::sqrt(std::abs(cross(step(point, 1), step(point, {0, 1}))));
  }

  Projection inverse() const;
  // `first`, and then this.
  Projection after(const Projection& first) const;

 private:
  std::array<double, 9> matrix_{1, 0, 0, 0, 1, 0, 0, 0, 1};
};

}  // namespace boggle::detail::scanning
