#pragma once

#include <vector>

#include "scan/lattice.hpp"
#include "scan/pyramid.hpp"

namespace boggle::detail::scanning {

struct BonusMark {
  Bonus bonus = Bonus::none;
  double confidence = 1;
  Bonus second_guess = Bonus::none;
};

// For each cell, row by row. A mark is small text such as DL or 3W, at the edge of its tile.
std::vector<BonusMark> read_bonuses(const Pyramid& picture, const Lattice& lattice);

}  // namespace boggle::detail::scanning
