#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/tile.hpp"
#include "boggle/rules.hpp"

// The one definition of which cells touch. Every faster form is derived from an Adjacency, or runs
// only under those that it suits.
namespace boggle::detail {

// Neighbours always come in this order.
constexpr std::array<Cell, 8> directions = {
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}}};

// A bit for each of the `directions` that passes `test`.
template <class Test>
constexpr unsigned directions_where(Test test) {
  unsigned set = 0;
  for (std::size_t i = 0; i < directions.size(); ++i) set |= test(directions[i]) ? 1U << i : 0;
  return set;
}

// The rules of movement.
struct Adjacency {
  static constexpr unsigned every_way = (1U << directions.size()) - 1;

  Adjacency() = default;
  explicit Adjacency(const Rules& rules)
      : ways(directions_where([&](Cell step) {
          return (rules.diagonals || step.row == 0 || step.column == 0) &&
                 (rules.backwards || step.column > 0 || step == Cell{1, 0});
        })),
        wraps_rows(rules.wrap),
        wraps_columns(rules.wrap),
        is_straight(rules.straight) {}

  bool goes(std::size_t direction) const { return (ways >> direction & 1) != 0; }
  bool wraps() const { return wraps_rows || wraps_columns; }
  bool operator==(const Adjacency&) const = default;

  // A bit for each of the `directions` that a path may take. Unless paths are straight, each comes
  // with its opposite, since words are also traced backwards.
  unsigned ways = every_way;
  bool wraps_rows = false;
  bool wraps_columns = false;
  // A path repeats its first step. Only the PathWalker searches so.
  bool is_straight = false;
};

struct Rectangle {
  Cell corner;
  Size size;
};

using Path = std::vector<Cell>;

// A bit for each side of the board that a cell touches.
inline unsigned sides_at(Cell cell, Size size) {
  return (cell.row == 0 ? 1U : 0U) | (cell.row == size.rows - 1 ? 2U : 0U) |
         (cell.column == 0 ? 4U : 0U) | (cell.column == size.columns - 1 ? 8U : 0U);
}
// Whether some two of them are.
inline bool are_opposite(unsigned sides) { return (sides & sides >> 1 & 5) != 0; }

// What a search sees: a whole board or a window on one, and which cells touch. It is a view.
struct Grid {
  const Board* board = nullptr;
  const Tile* tiles = nullptr;
  Size size;
  Rectangle starts;  // Words that start elsewhere need not be found.
  Adjacency adjacency;

  static Grid whole(const Board& board, Adjacency adjacency) {
    return {&board, tiles_of(board).data(), board.size(), {{}, board.size()}, adjacency};
  }

  const Tile& tile(Cell cell) const { return tiles[index_of(cell, size)]; }

  // Calls visit(neighbour) until it returns true, and says whether it did. On a wrapped grid that
  // is two cells wide, a neighbour comes twice. A cell is never its own.
  template <class Visit>
  bool any_neighbour(Cell cell, Visit visit) const {
    for (std::size_t i = 0; i < directions.size(); ++i) {
      if (!adjacency.goes(i)) continue;
      Cell next{cell.row + directions[i].row, cell.column + directions[i].column};
      if (!is_inside(next, size)) {
        if (adjacency.wraps_rows) next.row = (next.row + size.rows) % size.rows;
        if (adjacency.wraps_columns) next.column = (next.column + size.columns) % size.columns;
        if (!is_inside(next, size) || next == cell) continue;
      }
      if (visit(next)) return true;
    }
    return false;
  }

  // Each one once.
  template <class Visit>
  void for_each_neighbour(Cell cell, Visit visit) const {
    const bool may_repeat = adjacency.wraps() && (size.rows <= 2 || size.columns <= 2);
    std::array<Cell, directions.size()> seen;
    auto end = seen.begin();
    any_neighbour(cell, [&](Cell next) {
      if (may_repeat) {
        if (std::find(seen.begin(), end, next) != end) return false;
        *end++ = next;
      }
      visit(next);
      return false;
    });
  }

  // Where a line through two neighbours goes next.
  std::optional<Cell> beyond(Cell before, Cell cell) const {
    Cell next{2 * cell.row - before.row, 2 * cell.column - before.column};
    if (adjacency.wraps_rows) next.row = (next.row + size.rows) % size.rows;
    if (adjacency.wraps_columns) next.column = (next.column + size.columns) % size.columns;
    return is_inside(next, size) ? std::optional(next) : std::nullopt;
  }

  // Calls visit(cell) for the cells where a path could go next, if tiles might be used again.
  template <class Visit>
  void for_each_next(std::span<const Cell> path, Visit visit) const {
    if (!adjacency.is_straight || path.size() == 1) return for_each_neighbour(path.back(), visit);
    if (const auto next = beyond(path[path.size() - 2], path.back())) visit(*next);
  }

  // Whether the rules allow each of its steps.
  bool is_route(std::span<const Cell> path) const {
    std::size_t allowed = 1;
    for (std::size_t i = 1; i < path.size() && allowed == i; ++i)
      for_each_next(path.first(i), [&](Cell next) { allowed += next == path[i] ? 1U : 0U; });
    return allowed == path.size();
  }

  // The corner that a diagonal step goes through, as the index of the cell above it on the left.
  // Two steps cross if they have the same.
  std::optional<std::size_t> junction(Cell from, Cell to) const {
    if (from.row == to.row || from.column == to.column) return std::nullopt;
    const auto first = [](int a, int b) { return a - b == 1 || b - a > 1 ? b : a; };
    return index_of({first(from.row, to.row), first(from.column, to.column)}, size);
  }

  // Whether a neighbour can be reached only over a wrapped edge.
  bool is_over_edge(Cell cell, Cell neighbour) const {
    const Cell step{neighbour.row - cell.row, neighbour.column - cell.column};
    return adjacency.wraps() &&
           (adjacency.ways & directions_where([&](Cell way) { return way == step; })) == 0;
  }
};

}  // namespace boggle::detail
