#include "search/windows/window.hpp"

#include <algorithm>

namespace boggle::detail {
namespace {

// A window along one axis.
struct Extent {
  int origin;  // On the board.
  int size;
  int first_start;  // In the window.
  bool wraps;
};

// A wrapped board is unrolled, unless the window would then meet itself.
Extent extent(int first, int count, int margin, int side, bool wraps) {
  if (wraps && count + 2 * margin >= side) return {0, side, first, true};
  if (wraps) return {(first - margin + side) % side, count + 2 * margin, margin, false};
  const int origin = std::max(0, first - margin);
  return {origin, std::min(side, first + count + margin) - origin, first - origin, false};
}

}  // namespace

std::vector<Rectangle> tiling(Size size, int side) {
  std::vector<Rectangle> parts;
  for (int row = 0; row < size.rows; row += side) {
    for (int column = 0; column < size.columns; column += side) {
      parts.push_back({{row, column},
                       {std::min(side, size.rows - row), std::min(side, size.columns - column)}});
    }
  }
  return parts;
}

Window::Window(const Board& board, Adjacency adjacency, Rectangle starts, int longest_word) {
  const Size whole = board.size();
  const int margin = std::max(0, longest_word - 1);
  const Extent rows =
      extent(starts.corner.row, starts.size.rows, margin, whole.rows, adjacency.wraps_rows);
  const Extent columns = extent(starts.corner.column, starts.size.columns, margin, whole.columns,
                                adjacency.wraps_columns);
  origin_ = {rows.origin, columns.origin};
  adjacency.wraps_rows = rows.wraps;
  adjacency.wraps_columns = columns.wraps;

  const int before_edge = std::min(columns.size, whole.columns - columns.origin);
  tiles_.reserve(area({rows.size, columns.size}));
  for (int row = 0; row < rows.size; ++row) {
    const Tile* const line =
        &tiles_of(board)[index_of({(rows.origin + row) % whole.rows, 0}, whole)];
    tiles_.append(line + columns.origin, static_cast<std::size_t>(before_edge));
    tiles_.append(line, static_cast<std::size_t>(columns.size - before_edge));
  }
  grid_ = {.board = &board,
           .tiles = tiles_.data(),
           .size = {rows.size, columns.size},
           .starts = {{rows.first_start, columns.first_start}, starts.size},
           .adjacency = adjacency};
}

Cell Window::on_board(Cell cell) const {
  const Size whole = grid_.board->size();
  return {(origin_.row + cell.row) % whole.rows, (origin_.column + cell.column) % whole.columns};
}

}  // namespace boggle::detail
