#include "make/optimize/leaderboard.hpp"

#include <algorithm>

namespace boggle::detail {
namespace {

std::vector<Tile> least_image(const Board& board) {
  const Size size = board.size();
  const std::vector<Tile>& tiles = tiles_of(board);
  const std::span<const Marks> marks = marks_of(board);
  std::vector<Tile> least;
  std::vector<Tile> image(tiles.size() + marks.size());
  for (int symmetry = 0; symmetry < (size.rows == size.columns ? 8 : 4); ++symmetry) {
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const Cell cell = turned(cell_at(i, size), size, symmetry);
      image[i] = tiles[index_of(cell, size)];
      if (!marks.empty()) image[tiles.size() + i] = marks[index_of(cell, size)];
    }
    if (least.empty() || image < least) least = image;
  }
  return least;
}

}  // namespace

void Leaderboard::offer(const Board& board, const Score& score) {
  const std::int64_t rank = -value_of(score, goal_);
  if (entries_.size() == capacity_ && rank >= entries_.rbegin()->first.first) return;
  entries_.try_emplace({rank, least_image(board)}, ScoredBoard{board, score});
  if (entries_.size() > capacity_) entries_.erase(std::prev(entries_.end()));
}

void Leaderboard::merge(const Leaderboard& other) {
  for (const auto& entry : other.entries_) offer(entry.second.board, entry.second.score);
}

std::vector<ScoredBoard> Leaderboard::boards() const {
  std::vector<ScoredBoard> boards;
  boards.reserve(entries_.size());
  for (const auto& entry : entries_) boards.push_back(entry.second);
  return boards;
}

}  // namespace boggle::detail
