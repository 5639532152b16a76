#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "board/tile.hpp"

namespace boggle::detail {

constexpr std::array<Cell, 8> directions = {
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}}};

struct Rectangle {
  Cell corner;
  Size size;
};

using Path = std::vector<Cell>;

// Which cells touch.
struct Adjacency {
  bool wrap = false;
  bool diagonals = true;
};

// What a search sees: a whole board or a window on one, and which cells touch. It is a view.
struct Grid {
  const Board* board = nullptr;
  const Tile* tiles = nullptr;
  Size size;
  Rectangle starts;  // Words that start elsewhere need not be found.
  bool wraps_rows = false;
  bool wraps_columns = false;
  bool diagonals = true;

  static Grid whole(const Board& board, Adjacency adjacency) {
    return {&board,         tiles_of(board).data(), board.size(),       {{}, board.size()},
            adjacency.wrap, adjacency.wrap,         adjacency.diagonals};
  }

  bool wraps() const { return wraps_rows || wraps_columns; }
  const Tile& tile(Cell cell) const { return tiles[index_of(cell, size)]; }

  // Calls visit(neighbour) until it returns true, and says whether it did. On a wrapped grid that
  // is two cells wide, a neighbour comes twice. A cell is never its own.
  template <class Visit>
  bool any_neighbour(Cell cell, Visit visit) const {
    for (const Cell step : directions) {
      if (!diagonals && step.row != 0 && step.column != 0) continue;
      Cell next{cell.row + step.row, cell.column + step.column};
      if (!is_inside(next, size)) {
        if (wraps_rows) next.row = (next.row + size.rows) % size.rows;
        if (wraps_columns) next.column = (next.column + size.columns) % size.columns;
        if (!is_inside(next, size) || next == cell) continue;
      }
      if (visit(next)) return true;
    }
    return false;
  }

  // Each one once.
  template <class Visit>
  void for_each_neighbour(Cell cell, Visit visit) const {
    const bool may_repeat = wraps() && (size.rows <= 2 || size.columns <= 2);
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
};

}  // namespace boggle::detail
