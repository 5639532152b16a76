#include "scoring/path_tally.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {
namespace {

// The worth of all a board's tiles must stay below this. Then a percentage of it, and a total over
// the longest list, are in range.
constexpr Points most_worth = Points{1} << 28;

constexpr auto powers_of_three = [] {
  std::array<std::uint64_t, 32> powers{1};
  for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 3 * powers[i - 1];
  return powers;
}();

}  // namespace

bool PathTally::take(const Board& board, const Prices& prices) {
  const auto [rows, columns] = board.size();
  rows_ = rows;
  rows_by_set_.resize(8);
  Gain all{1, 1};
  std::size_t cell = 0;
  for (int row = 0; row < rows; ++row) {
    Packed* const by_set = rows_by_set_[static_cast<std::size_t>(row)].data();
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
  return all.worth() < most_worth;
}

// Lists the words, and returns their number.
template <std::size_t Rows>
std::size_t PathTally::keep_best_paths(LevelSearch& paths, std::size_t grid) {
  const auto* const rows_by_set = rows_by_set_.data();
  std::uint32_t* const best = best_.data();
  NodeId* end = words_.data();
  paths.for_each_path(grid, [&](NodeId node, std::uint64_t cells) {
    Packed packed = 0;
    for (std::size_t row = 0; row < Rows; ++row)
      packed += rows_by_set[row][cells >> 8 * row & 0xFF];
    const std::uint64_t worth =
        ((packed & 0xFFFF'FFFF) << (packed >> 32 & 0xFF)) * powers_of_three[packed >> 40];
    const std::uint32_t before = best[node];
    best[node] = std::max(before, static_cast<std::uint32_t>(worth + 1));
    *end = node;
    end += before == 0 ? 1 : 0;
  });
  return static_cast<std::size_t>(end - words_.data());
}

PathTally::Total PathTally::count(LevelSearch& paths, std::size_t grid, const Trie& trie,
                                  const Prices& prices, WordCounts* counts) {
  best_.resize(trie.nodes.size());
  words_.resize(trie.words.size() + 1);
  const std::size_t words =
      rows_ <= 4 ? keep_best_paths<4>(paths, grid) : keep_best_paths<8>(paths, grid);
  Total total;
  for (const NodeId node : std::span(words_).first(words)) {
    const Points worth = std::exchange(best_[node], 0) - 1;
    const std::uint8_t length = trie.length_at[node];
    if (!prices.counts(length)) continue;
    ++total.score.words;
    if (counts != nullptr) counts->add(trie.word_at[node]);
    total.score.points += prices.of_small_path(worth, length);
    total.longest = std::max<int>(total.longest, length);
  }
  return total;
}

}  // namespace boggle::detail
