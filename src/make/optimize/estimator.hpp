#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scoring/scorer.hpp"

namespace boggle::detail {

// Guesses at how rich a small board is, in a small part of the time that scoring it takes. The
// guess is a sum over the different runs of three letters on the board: how many words have each.
class Estimator {
 public:
  // For boards of the size of `shape`. With too many cells, or tile values, every guess is 0.
  Estimator(const Scorer& scorer, const Board& shape);

  std::int64_t estimate(const Board& board);

 private:
  struct Triple {
    std::uint32_t weight = 0;
    std::uint32_t seen_on = 0;  // The number of the last board that had it.
  };
  // By both ends, in either order.
  using Ends = std::array<std::array<Triple, 32>, 32>;

  const Alphabet* alphabet_;
  std::vector<std::vector<std::uint8_t>> neighbours_;  // By cell.
  std::vector<Ends> triples_;                          // By the middle symbol.
  std::uint32_t boards_ = 0;
};

}  // namespace boggle::detail
