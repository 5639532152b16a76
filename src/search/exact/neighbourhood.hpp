#pragma once

#include "search/exact/cell_set.hpp"
#include "search/grid.hpp"

namespace boggle::detail {

// Finds the neighbours of a whole set of cells at once: by shifts where paths go every way or
// only straight, and otherwise cell by cell.
template <class Set>
class Neighbourhood {
 public:
  explicit Neighbourhood(const Grid& grid)
      : grid_(grid), nothing_(area(grid.size)), left_edge_(nothing_), right_edge_(nothing_) {
    for (int row = 0; row < grid.size.rows; ++row) {
      left_edge_.add(row * grid.size.columns);
      right_edge_.add((row + 1) * grid.size.columns - 1);
    }
    has_left_ = ~left_edge_;
    has_right_ = ~right_edge_;
  }

  const Set& nothing() const { return nothing_; }
  Set only(int cell) const {
    Set set = nothing_;
    set.add(cell);
    return set;
  }

  // The cells of `among` that touch some cell of `cells` other than themselves.
  Set touching(const Set& cells, const Set& among) const {
    if (!shifts_) return cell_by_cell(cells) & among;
    Set result = nothing_;
    add_beside(result, cells, 1);
    add_beside(result, cells, -1);
    const Set strip = goes_every_way_ ? cells | result : cells;
    add_below(result, strip, 1);
    add_below(result, strip, -1);
    result &= among;
    return result;
  }

  // Those that touch two, and perhaps some that touch one: on a wrapped grid that is two cells
  // wide, or without shifts.
  Set touching_two(const Set& cells, const Set& among) const {
    if (!shifts_) return touching(cells, among);
    Set right = nothing_;
    Set left = nothing_;
    add_beside(right, cells, 1);
    add_beside(left, cells, -1);
    Set once = left | right;
    Set twice = left & right;
    const Set strip_once = goes_every_way_ ? once | cells : cells;
    const Set strip_twice = goes_every_way_ ? twice | (once & cells) : nothing_;
    for (const int way : {1, -1}) {
      Set more = nothing_;
      add_below(more, strip_once, way);
      add_below(twice, strip_twice, way);
      twice |= once & more;
      once |= more;
    }
    return twice & among;
  }

 private:
  static constexpr unsigned straight =
      directions_where([](Cell step) { return step.row == 0 || step.column == 0; });

  [[gnu::noinline, gnu::cold]] Set cell_by_cell(const Set& cells) const {
    Set result = nothing_;
    cells.any([&](int cell) {
      grid_.for_each_neighbour(cell_at(static_cast<std::size_t>(cell), grid_.size), [&](Cell next) {
        result.add(static_cast<int>(index_of(next, grid_.size)));
      });
      return false;
    });
    return result;
  }

  // Each adds `cells` moved by one, or with a `way` of -1, by one in the other direction.
  void add_beside(Set& result, const Set& cells, int way) const {
    const int columns = grid_.size.columns;
    result.add_moved(cells, way > 0 ? has_right_ : has_left_, way);
    if (grid_.adjacency.wraps_columns && columns > 1)
      result.add_moved(cells, way > 0 ? right_edge_ : left_edge_, way * (1 - columns));
  }
  void add_below(Set& result, const Set& cells, int way) const {
    const auto [rows, columns] = grid_.size;
    if (rows == 1) return;
    result.add_moved(cells, cells, way * columns);
    if (grid_.adjacency.wraps_rows) result.add_moved(cells, cells, way * (1 - rows) * columns);
  }

  Grid grid_;
  bool goes_every_way_ = grid_.adjacency.ways == Adjacency::every_way;
  bool shifts_ = goes_every_way_ || grid_.adjacency.ways == straight;
  Set nothing_;
  Set left_edge_;
  Set right_edge_;
  Set has_left_;
  Set has_right_;
};

}  // namespace boggle::detail
