#include "scoring/path_tally.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace boggle::detail {
namespace {

// The worth of all a board's tiles must stay below this. Then a percentage of it, and a total over
// the longest list, are in range.
constexpr Points most_worth = Points{1} << 28;

constexpr auto powers_of_three = [] {
  std::array<Points, 32> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 3 * powers[i - 1];
  return powers;
}();

}  // namespace

void PathTally::clear() {
  boards_.clear();
  rows_ = 0;
}

bool PathTally::add(const Board& board, const Prices& prices) {
  const auto [rows, columns] = board.size();
  if (!is_small(board.size())) return false;
  rows_by_set_.resize(8 * Frontier::max_grids);
  Gain all{1, 1};
  std::size_t cell = 0;
  for (int row = 0; row < rows; ++row) {
    Packed* const by_set = rows_by_set_[8 * boards_.size() + static_cast<std::size_t>(row)].data();
    for (int column = 0; column < columns; ++column, ++cell) {
      Gain gain{-1};
      const auto differs = [&](std::u32string_view face) {
        const Gain other = std::exchange(gain, prices.of_tile(board, cell, face));
        return other.sum >= 0 && other.sum != gain.sum;
      };
      const Tile& tile = tiles_of(board)[cell];
      if (tile < first_compound ? differs({&tile, 1}) : any_face(text_of(tile, board), differs))
        return false;
      all = all + gain;
      const Packed own = static_cast<Packed>(gain.sum) | (gain.factor == 2   ? Packed{1} << 32
                                                          : gain.factor == 3 ? Packed{1} << 40
                                                                             : 0);
      const std::size_t sets = std::size_t{1} << column;
      for (std::size_t set = 0; set < sets; ++set) by_set[sets + set] = by_set[set] + own;
    }
  }
  if (all.worth() >= most_worth) return false;
  boards_.push_back(&board);
  rows_ = std::max(rows_, rows);
  return true;
}

std::span<const PathTally::Total> PathTally::count(const Frontier& frontier, const Trie& trie,
                                                   const Prices& prices) {
  const std::span<const Spot> hits = frontier.hits();
  const std::size_t slots = std::bit_ceil(2 * hits.size() + 2);
  const int shift = 64 - std::countr_zero(slots);
  best_.assign(slots, {});
  totals_.fill({});
  const Slots* free = frontier.hit_free();
  for (const Spot hit : hits) {
    Slots cells = ~*free++ | Slots{1} << hit.place % 64;
    const std::uint8_t length = trie.length_at[hit.node];
    if (!prices.counts(length)) continue;
    const std::size_t grid = hit.place / 64;
    Packed packed = 0;
    for (int row = 0; row < rows_; ++row, cells >>= 8) {
      packed += rows_by_set_[8 * grid + static_cast<std::size_t>(row)][cells & 0xFF];
    }
    const Points worth = static_cast<Points>((packed & 0xFFFF'FFFF) << (packed >> 32 & 0xFF)) *
                         powers_of_three[packed >> 40];
    const Points points = prices.of_small_path(worth, length);

    const std::uint64_t key = std::uint64_t{hit.node} * Frontier::max_grids + grid;
    auto slot = static_cast<std::size_t>(key * 0x9E37'79B9'7F4A'7C15 >> shift);
    while ((best_[slot].key != 0) & (best_[slot].key != key)) slot = (slot + 1) & (slots - 1);
    Best& best = best_[slot];
    Total& total = totals_[grid];
    total.score.words += best.key == 0 ? 1 : 0;
    total.score.points += std::max<Points>(0, points - best.points);
    total.longest = std::max<int>(total.longest, length);
    best = {key, std::max(points, best.points)};
  }
  return {totals_.data(), boards_.size()};
}

}  // namespace boggle::detail
