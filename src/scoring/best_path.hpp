#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "scoring/prices.hpp"
#include "search/paths/word_graph.hpp"

namespace boggle::detail {

struct BestPath {
  Points worth = -1;  // Before the part that goes by length. -1 while there is none.
  Path path;
};

// Finds a word's best path without listing the others, by branch and bound on its graph. The bound
// lets a path reuse tiles, all but a few tracked ones: the most valuable, which it would otherwise
// collect again and again. While the search is slow, it starts over with more of them tracked.
class BestPathSearch {
 public:
  BestPathSearch(const Grid& grid, const Prices& prices, const Control& control,
                 std::uint64_t patience);

  // The word is on the grid. Nothing if the control stops the search, or if it is `brief` and the
  // word is hard.
  std::optional<BestPath> find(std::u32string_view word, std::optional<Cell> through, bool brief);

 private:
  using Range = WordGraph::Range;
  using Tracked = std::uint32_t;  // A bit for each tracked cell.

  void rank_cells();
  void track(std::size_t count);
  Range gains_from(std::uint32_t vertex, Tracked used);
  void try_each(std::span<const std::uint32_t> options, Gain gain, Tracked used);

  WordGraph graph_;
  const Prices& prices_;
  const Control& control_;
  std::uint64_t patience_;

  std::vector<Gain> own_;              // By vertex.
  std::vector<std::uint32_t> ranked_;  // Cells, best first, after any required one.
  std::optional<std::size_t> required_;
  std::size_t tracked_count_ = 0;
  std::vector<Tracked> bit_;  // By vertex.
  // By vertex and tracked cells used: what the rest can gain, less gains that another beats on both
  // counts. They are in `pool_`.
  std::vector<std::optional<Range>> gains_;
  std::vector<Gain> pool_;

  std::vector<bool> used_;  // By cell.
  std::vector<Step> steps_;
  std::int64_t steps_left_ = 0;
  BestPath best_;
};

}  // namespace boggle::detail
