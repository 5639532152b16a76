#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "scoring/prices.hpp"
#include "search/paths/hints.hpp"

namespace boggle::detail {

// Finds best paths on a small board with many wildcards. A *blank* is a wildcard that gains
// nothing, and any other tile is a *prize*, so a path's worth depends only on its set of prizes.
// For all such sets at once, it works out where each letter could stand if blanks might be used
// again. Then it looks for a real path with the best set, and failing that with the next.
//
// The layers are built from the last letter, so the next word keeps those of a shared ending.
class PrizeSearch {
 public:
  PrizeSearch(const Hints& hints, const Prices& prices);

  // Returns false if the board does not suit it, or the word has too many prizes or dead ends.
  bool find(std::u32string_view word);
  // Before the part that goes by length.
  Points worth() const { return worth_; }
  Path path() const { return path_of(steps_, grid_.size); }

 private:
  using Cells = std::uint32_t;
  using PrizeSet = std::uint32_t;
  static constexpr std::size_t most_cells = 32;
  static constexpr std::size_t most_prizes = 13;  // Each doubles the tables.
  static constexpr int dead_end_bits = 12;

  struct Place {
    std::u32string_view text;
    Gain gain;
    Cells neighbours = 0;
    PrizeSet bit = 0;  // While some layer can take it.
  };
  // A layer's ending has no path with some set, from some cell, while those to blame are used.
  struct DeadEnd {
    std::uint64_t key = 0;
    Cells blame = 0;
  };
  // For an ending of the word.
  struct Layer {
    char32_t letter = 0;
    std::size_t prizes = 0;     // It could take the first so many of `prizes_`.
    std::vector<Cells> heads;   // By set: where the ending can start.
    std::vector<Cells> before;  // By set: their neighbours.
    Cells any_before = 0;
    std::uint64_t number = 0;  // No other layer has had it.
  };

  bool take_board(const Prices& prices, std::optional<Cell> through);
  bool lay(std::u32string_view word);
  bool add_layer(std::u32string_view ending);
  void add_prize(std::size_t cell);
  void find_neighbours(Layer& layer) const;
  void rate_sets();
  bool trace(std::size_t letters, PrizeSet set, Cells allowed, Cells used, Cells& blame);

  Grid grid_;
  std::uint64_t patience_;
  bool needs_first_prize_;  // The cell that a path must go through is one, even if it is blank.
  std::array<Place, most_cells> places_;
  Cells blanks_ = 0;
  Cells prize_cells_ = 0;
  Cells left_edge_ = 0;

  // By the length of the ending. Those up to `laid_` hold. It is empty if the board does not suit.
  std::vector<Layer> layers_;
  std::size_t laid_ = 0;
  std::vector<std::size_t> prizes_;  // Cells, by their bits.
  // By set.
  std::vector<std::int32_t> sums_{0};
  std::vector<std::int32_t> factors_{1};
  std::vector<std::int32_t> letters_{0};
  std::vector<std::int32_t> worths_;  // -1 if the word has no path with just that set.

  std::uint64_t layers_made_ = 0;
  std::vector<DeadEnd> dead_ends_;  // By a hash of the key. It forgets.
  std::vector<Step> steps_;
  std::int64_t steps_left_ = 0;
  Points worth_ = 0;
};

}  // namespace boggle::detail
