#include "scan/projection.hpp"

#include <algorithm>
#include <cmath>

namespace boggle::detail::scanning {
namespace {

// The factors of eight unknowns, and their sum.
using Equation = std::array<double, 9>;

// Gauss and Jordan's way, for the first `count` unknowns. Normal equations need no pivoting.
bool solve_in_place(std::array<Equation, 8>& equations, std::size_t count) {
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    const double factor = equations[pivot][pivot];
    if (!(factor > 1e-7)) return false;
    for (double& value : equations[pivot]) value /= factor;
    for (std::size_t row = 0; row < count; ++row) {
      const double times = row == pivot ? 0 : equations[row][pivot];
      for (std::size_t i = 0; i < 9; ++i) equations[row][i] -= times * equations[pivot][i];
    }
  }
  return true;
}

}  // namespace

Projection::Projection(Point origin, Point across, Point down)
    : matrix_{across.real(),
              down.real(),
              origin.real(),
              across.imag(),
              down.imag(),
              origin.imag(),
              0,
              0,
              1} {}

std::optional<Projection> Projection::fitted(const std::vector<Match>& matches,
                                             bool in_perspective) {
  std::array<Equation, 8> normal{};
  for (const auto& [from, to] : matches) {
    const double x = from.real();
    const double y = from.imag();
    for (const Equation& equation :
         {Equation{x, y, 1, 0, 0, 0, -x * to.real(), -y * to.real(), to.real()},
          Equation{0, 0, 0, x, y, 1, -x * to.imag(), -y * to.imag(), to.imag()}}) {
      for (std::size_t row = 0; row < 8; ++row) {
        for (std::size_t i = 0; i < 9; ++i) normal[row][i] += equation[row] * equation[i];
      }
    }
  }
  const std::size_t unknowns = in_perspective ? 8 : 6;
  if (!solve_in_place(normal, unknowns)) return std::nullopt;
  Projection fit;
  for (std::size_t i = 0; i < unknowns; ++i) fit.matrix_[i] = normal[i][8];
  return fit;
}

// The adjugate, since a projection's scale makes no difference.
Projection Projection::inverse() const {
  const auto at = [&](std::size_t row, std::size_t column) {
    return matrix_[row % 3 * 3 + column % 3];
  };
  Projection back;
  for (std::size_t i = 0; i < 9; ++i) {
    const std::size_t row = i % 3;
    const std::size_t column = i / 3;
    back.matrix_[i] = at(row + 1, column + 1) * at(row + 2, column + 2) -
                      at(row + 1, column + 2) * at(row + 2, column + 1);
  }
  return back;
}

Projection Projection::after(const Projection& first) const {
  Projection both;
  for (std::size_t i = 0; i < 9; ++i) {
    both.matrix_[i] = 0;
    for (std::size_t k = 0; k < 3; ++k)
      both.matrix_[i] += matrix_[i / 3 * 3 + k] * first.matrix_[k * 3 + i % 3];
  }
  return both;
}

}  // namespace boggle::detail::scanning
