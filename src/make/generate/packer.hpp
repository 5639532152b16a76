#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "make/generate/plan.hpp"
#include "search/grid.hpp"

namespace boggle::detail {

// Plants words that fit only by sharing their tiles. Each takes its cheapest route, where a tile
// that is already right is free, and one that other words need costs their weights. Those are then
// lifted and planted again. A word gains weight each time, so the hard ones end up staying.
class Packer {
 public:
  // Each planting looks at every cell.
  static constexpr std::size_t max_cells = 10'000;

  Packer(const Plan& plan, Random& random, const Control& control);

  // Plants those of `plan.planted` whose indices are `waiting`, and may move the draft's other
  // words. A word that is not on the draft has an empty route. Returns false, leaving some words
  // out, if `turns` plantings were not enough or the control stopped it.
  bool pack(Draft& draft, std::vector<std::size_t> waiting, std::size_t turns);
  // Takes a word off, with the tiles that only it needs.
  void lift(Draft& draft, std::size_t word) const;
  // So far, as Inspector counts it.
  std::int64_t work() const { return work_; }

 private:
  using Cost = std::int64_t;
  static constexpr Cost impossible = Cost{1} << 50;

  bool plant(Draft& draft, std::size_t word, std::vector<std::size_t>& waiting);
  void price_cells(const Draft& draft, std::span<const Tile> tiles);
  void extend(const std::vector<std::size_t>& cells, Cost so_far);
  void choose_line(const Draft& draft);
  Cost cost_of_line(const Path& line) const;
  Cost own_cost(std::size_t step, std::size_t cell) const { return own_[step * cells_ + cell]; }
  Cost least_cost(std::size_t step, std::size_t cell) const { return least_[step * cells_ + cell]; }
  Cost open_neighbours(std::size_t cell) const;

  const Plan& plan_;
  Random& random_;
  const Control& control_;
  Grid grid_;
  std::size_t cells_;
  std::vector<std::vector<std::size_t>> neighbours_;  // By cell.
  std::int64_t work_ = 0;
  std::vector<Cost> weights_;  // By word.

  // For the word in hand, by step and cell: the cost of that tile there, and the least for the rest
  // of the word from there, if cells could be used twice.
  std::vector<Cost> own_;
  std::vector<Cost> least_;
  std::size_t length_ = 0;
  std::vector<std::size_t> route_;
  std::vector<std::uint8_t> on_route_;                 // By cell.
  std::vector<std::pair<Cost, std::size_t>> choices_;  // A stack, with those of each step so far.
  std::vector<std::size_t> best_route_;
  Cost best_cost_ = 0;
  int steps_left_ = 0;
};

}  // namespace boggle::detail
