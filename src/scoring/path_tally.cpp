#include "scoring/path_tally.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace boggle::detail {
namespace {

// The worth of all a board's tiles must stay below this. Then a percentage of it, and a total over
// the longest list, are in range.
constexpr int worth_bits = 28;
constexpr Points most_worth = Points{1} << worth_bits;
static_assert(Frontier::max_grids <= 1 << (32 - worth_bits));

constexpr auto powers_of_three = [] {
  std::array<std::uint64_t, 32> powers{1};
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

// Returns the number of used slots.
template <std::size_t Rows>
std::size_t PathTally::keep_best_paths(const Frontier& frontier) {
  const std::span<const Spot> hits = frontier.hits();
  // A sparse table has few collisions, each of which is a mispredicted branch.
  const std::size_t slots = std::bit_ceil(4 * hits.size() + 2);
  const int shift = 64 - std::countr_zero(slots);
  best_.resize(std::max(best_.size(), slots));
  used_slots_.resize(std::max(used_slots_.size(), hits.size()));
  std::uint64_t* const best = best_.data();
  std::uint32_t* used = used_slots_.data();
  const Slots* free = frontier.hit_free();
  for (const Spot hit : hits) {
    const Slots cells = ~*free++ | Slots{1} << hit.place % 64;
    const std::size_t grid = hit.place / 64;
    Packed packed = 0;
    for (std::size_t row = 0; row < Rows; ++row)
      packed += rows_by_set_[8 * grid + row][cells >> 8 * row & 0xFF];
    const std::uint64_t worth =
        ((packed & 0xFFFF'FFFF) << (packed >> 32 & 0xFF)) * powers_of_three[packed >> 40];

    const std::uint64_t key = std::uint64_t{hit.node} << (32 - worth_bits) | grid;
    auto slot = static_cast<std::size_t>(key * 0x9E37'79B9'7F4A'7C15 >> shift);
    // One comparison for "neither empty nor this word's", so that repeats need no branch.
    while (std::min(best[slot], best[slot] >> worth_bits ^ key) != 0)
      slot = (slot + 1) & (slots - 1);
    *used = static_cast<std::uint32_t>(slot);
    used += best[slot] == 0 ? 1 : 0;
    best[slot] = std::max(best[slot], key << worth_bits | worth);
  }
  return static_cast<std::size_t>(used - used_slots_.data());
}

std::span<const PathTally::Total> PathTally::count(const Frontier& frontier, const Trie& trie,
                                                   const Prices& prices,
                                                   std::uint64_t* boards_by_word) {
  const std::size_t words =
      rows_ <= 4 ? keep_best_paths<4>(frontier) : keep_best_paths<8>(frontier);
  totals_.fill({});
  for (const std::uint32_t slot : std::span(used_slots_).first(words)) {
    const std::uint64_t best = std::exchange(best_[slot], 0);
    const std::uint8_t length = trie.length_at[best >> 32];
    if (!prices.counts(length)) continue;
    Total& total = totals_[static_cast<std::uint32_t>(best) >> worth_bits];
    ++total.score.words;
    if (boards_by_word != nullptr) ++boards_by_word[trie.word_at[best >> 32]];
    total.score.points += prices.of_small_path(static_cast<Points>(best % most_worth), length);
    total.longest = std::max<int>(total.longest, length);
  }
  return {totals_.data(), boards_.size()};
}

}  // namespace boggle::detail
