#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "board/tile.hpp"
#include "boggle/make.hpp"

namespace boggle::detail {

// The best few boards, none a rotation or reflection of another. All have one size and the same
// compounds.
class Leaderboard {
 public:
  Leaderboard(std::size_t capacity, Goal goal) : capacity_(capacity), goal_(goal) {}

  Goal goal() const { return goal_; }
  // Of boards that tie for the last place, the earlier stays.
  void offer(const Board& board, const Score& score);
  void merge(const Leaderboard& other);

  bool empty() const { return entries_.empty(); }
  const ScoredBoard& best() const { return entries_.begin()->second; }
  // -1 while it is empty.
  std::int64_t best_value() const { return empty() ? -1 : value_of(best().score, goal_); }
  std::vector<ScoredBoard> boards() const;

 private:
  std::size_t capacity_;
  Goal goal_;
  // By the negated value, then the least of the board's eight images.
  std::map<std::pair<std::int64_t, std::vector<Tile>>, ScoredBoard> entries_;
};

}  // namespace boggle::detail
