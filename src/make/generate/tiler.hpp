#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "make/generate/plan.hpp"
#include "search/grid.hpp"

namespace boggle::detail {

// Lays out the words of a cover so that they fill the board, no routes cross, and they cover it in
// just one way. The plan's words must have as many tiles as the board.
class Tiler {
 public:
  Tiler(const Plan& plan, const Control& control);

  // Of many layouts that `is_fit` allows, the one where the words have the fewest paths besides
  // their own. It takes its work out of `work_left`.
  std::optional<Draft> lay_out(Random& random, std::int64_t& work_left,
                               const std::function<bool(const Draft&)>& is_fit);

 private:
  bool lay_all(Random& random);
  bool lay_waiting(Random& random);
  bool make_only_cover(Random& random, std::int64_t most_work);
  void lay_again(std::set<std::size_t> words, Random& random);
  bool lay(std::size_t word, Cell start, Random& random);
  void lift(std::size_t word);
  void mark_step(const Path& route, bool is_taken);
  bool is_open(Cell from, Cell to) const;
  int open_neighbours(Cell cell) const;
  Cell most_cornered(Random& random) const;
  bool could_fill_each_region();

  Draft draft() const;
  std::size_t count_faults(const Draft& draft) const;
  std::vector<std::size_t> words_by_cell() const;
  std::set<std::size_t> words_that_could_move();

  const Plan& plan_;
  const Control& control_;
  Draft blank_;
  Grid grid_;
  Dictionary words_;
  std::vector<std::vector<Tile>> tiles_;  // By word.

  std::vector<Path> routes_;  // By word.
  std::vector<std::size_t> waiting_;
  std::vector<std::uint8_t> is_taken_;    // By cell.
  std::vector<std::uint8_t> is_crossed_;  // By junction.
  std::size_t tries_left_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace boggle::detail
