#pragma once

#include <cstdlib>
#include <vector>

#include "search/exact/cell_set.hpp"
#include "search/grid.hpp"

namespace boggle::detail {

// Finds the neighbours of a whole set of cells at once, by shifts.
template <class Set>
class Neighbourhood {
 public:
  explicit Neighbourhood(const Grid& grid) : nothing_(area(grid.size)) {
    // Each of the eight directions is a step along a row, one along a column, or one of each.
    const bool in_two_stages = grid.adjacency.ways == Adjacency::every_way;
    for (std::size_t i = 0; i < directions.size(); ++i) {
      const Cell step = directions[i];
      if (!grid.adjacency.goes(i) || (in_two_stages && step.row != 0 && step.column != 0)) continue;
      add_shifts(grid, step, in_two_stages && step.row != 0 ? second_ : first_);
    }
  }

  const Set& nothing() const { return nothing_; }
  Set only(int cell) const {
    Set set = nothing_;
    set.add(cell);
    return set;
  }

  // The cells of `among` that touch some cell of `cells` other than themselves.
  Set touching(const Set& cells, const Set& among) const {
    Set result = nothing_;
    for (const auto& [movable, by] : first_) result.add_moved(cells, movable, by);
    const Set strip = cells | result;
    for (const auto& [movable, by] : second_) result.add_moved(strip, movable, by);
    result &= among;
    return result;
  }

  // Those that touch two. On a wrapped grid that is two cells wide, one may count twice.
  Set touching_two(const Set& cells, const Set& among) const {
    Set once = nothing_;
    Set twice = nothing_;
    const auto count = [&](const Set& from, const Shift& shift) {
      Set more = nothing_;
      more.add_moved(from, shift.movable, shift.by);
      twice |= once & more;
      once |= more;
    };
    for (const Shift& shift : first_) count(cells, shift);
    const Set strip_once = once | cells;
    const Set strip_twice = twice | (once & cells);
    for (const Shift& shift : second_) {
      count(strip_once, shift);
      twice.add_moved(strip_twice, shift.movable, shift.by);
    }
    return twice & among;
  }

 private:
  struct Shift {
    Set movable;
    int by;
  };

  // One for the cells that the step keeps on the grid, and one for each way over a wrapped edge.
  void add_shifts(const Grid& grid, Cell step, std::vector<Shift>& shifts) const {
    const Size size = grid.size;
    const auto add = [&](const Set& movable, int down, int across) {
      if (std::abs(down) < size.rows && (down != 0 || across != 0))
        shifts.push_back({movable, down * size.columns + across});
    };
    const auto add_across = [&](const Set& movable, int across) {
      add(movable, step.row, across);
      if (grid.adjacency.wraps_rows && step.row != 0)
        add(movable, step.row * (1 - size.rows), across);
    };
    Set edge = nothing_;
    for (int row = 0; step.column != 0 && row < size.rows; ++row)
      edge.add(row * size.columns + (step.column > 0 ? size.columns - 1 : 0));
    add_across(~edge, step.column);
    if (grid.adjacency.wraps_columns && step.column != 0)
      add_across(edge, step.column * (1 - size.columns));
  }

  Set nothing_;
  std::vector<Shift> first_;
  std::vector<Shift> second_;  // They also move what the first have reached.
};

}  // namespace boggle::detail
