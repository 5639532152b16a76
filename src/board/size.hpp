#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "boggle/board.hpp"

namespace boggle::detail {

inline std::size_t area(Size size) {
  return static_cast<std::size_t>(size.rows) * static_cast<std::size_t>(size.columns);
}

inline std::size_t index_of(Cell cell, Size size) {
  return area({cell.row, size.columns}) + static_cast<std::size_t>(cell.column);
}

inline Cell cell_at(std::size_t index, Size size) {
  return {static_cast<int>(index) / size.columns, static_cast<int>(index) % size.columns};
}

inline bool is_inside(Cell cell, Size size) {
  return cell.row >= 0 && cell.row < size.rows && cell.column >= 0 && cell.column < size.columns;
}

// Where one of a rectangle's 4 rotations and reflections takes a cell. A square has 8.
inline Cell turned(Cell cell, Size size, int turn) {
  if ((turn & 1) != 0) cell.row = size.rows - 1 - cell.row;
  if ((turn & 2) != 0) cell.column = size.columns - 1 - cell.column;
  return (turn & 4) != 0 ? Cell{cell.column, cell.row} : cell;
}

// Its cells fit the bits of one word, in rows of eight.
inline bool is_small(Size size) { return size.rows <= 8 && size.columns <= 8; }

// "3x4".
std::string to_string(Size size);
// The size in "4", "4 4" or "4x4".
std::optional<Size> size_in(std::string_view text);
// Throws Error unless each side is from 1 to the limit.
void check_limits(Size size);
[[noreturn]] void refuse_as_too_large();

}  // namespace boggle::detail
