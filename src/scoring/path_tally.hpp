#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "scoring/prices.hpp"
#include "search/frontier/frontier.hpp"

namespace boggle::detail {

// Scores small boards under letter values, from the frontier's hits. Where each tile has one value,
// a path's worth depends only on its set of cells, so it is a lookup for each row.
class PathTally {
 public:
  void clear();
  // Returns false if the board does not suit: it is large, has a tile whose faces differ in value,
  // or has points that could overflow.
  bool add(const Board& board, const Prices& prices);
  std::span<const Board* const> boards() const { return boards_; }
  bool is_full() const { return boards_.size() == Frontier::max_grids; }

  struct Total {
    Score score;
    int longest = 0;
  };
  // The frontier has every path of `boards()`. Gives their totals, in order, and counts their words
  // in `boards_by_word`, unless that is null.
  std::span<const Total> count(const Frontier& frontier, const Trie& trie, const Prices& prices,
                               std::uint64_t* boards_by_word);

 private:
  // A sum of values in the low half, and above it a byte each for the double and triple words.
  using Packed = std::uint64_t;

  template <std::size_t Rows>
  std::size_t keep_best_paths(const Frontier& frontier);

  std::vector<const Board*> boards_;
  int rows_ = 0;
  // By board, row, and the set of the row's cells. Only the empty set is filled in for a row that
  // a board lacks.
  std::vector<std::array<Packed, 256>> rows_by_set_;
  // A hash table, clear between batches. An entry is a node, a grid and the best worth so far.
  std::vector<std::uint64_t> best_;
  std::vector<std::uint32_t> used_slots_;
  std::array<Total, Frontier::max_grids> totals_;
};

}  // namespace boggle::detail
