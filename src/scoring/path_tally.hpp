#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scoring/prices.hpp"
#include "search/frontier/levels.hpp"
#include "search/narrow/word_counts.hpp"

namespace boggle::detail {

// Scores small boards under letter values, from a list of all their paths. Where each tile has one
// value, a path's worth depends only on its set of cells, so it is a lookup for each row.
class PathTally {
 public:
  // Makes a small board the one to count. Returns false if it does not suit: it has a tile whose
  // faces differ in value, or points that could overflow.
  bool take(const Board& board, const Prices& prices);

  struct Total {
    Score score;
    int longest = 0;
  };
  // `paths` has the board as that `grid`. Its words are counted in `counts`, unless that is
  // null.
  Total count(LevelSearch& paths, std::size_t grid, const Trie& trie, const Prices& prices,
              WordCounts* counts);

 private:
  // A sum of values in the low half, and above it a byte each for the double and triple words.
  using Packed = std::uint64_t;

  template <std::size_t Rows>
  std::size_t keep_best_paths(LevelSearch& paths, std::size_t grid);

  int rows_ = 0;
  // By row, and the set of the row's cells. The empty set is always 0.
  std::vector<std::array<Packed, 256>> rows_by_set_;
  BigVector<std::uint32_t> best_;  // By node: 1 + the best worth so far. Clear between boards.
  std::vector<NodeId> words_;
};

}  // namespace boggle::detail
