#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/board.hpp"
#include "internals.hpp"

namespace boggle {

// A folded letter, or one of the codes below.
using Tile = char32_t;

constexpr Tile hole_tile = '.';
constexpr Tile wildcard_tile = '?';
// From here on, a tile indexes its board's compounds: the tiles with several letters or several
// faces, such as U"qu" and U"a|e".
constexpr Tile first_compound = 0x110000;
constexpr char32_t face_separator = '|';

// Row by row.
inline const std::vector<Tile>& tiles_of(const Board& board) { return Internals::tiles(board); }

// The result may point into `tile`.
inline std::u32string_view text_of(const Tile& tile, const Board& board) {
  if (tile < first_compound) return {&tile, 1};
  return Internals::compounds(board)[tile - first_compound];
}

// Whether a tile with this text can spell more than one thing.
inline bool is_choice(std::u32string_view text) {
  return text[0] == wildcard_tile || text.find(face_separator) != std::u32string_view::npos;
}

// The tile of `board` that has this text. It is added to the compounds if need be.
Tile tile_for(std::u32string_view text, Board& board);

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

// "3x4".
std::string to_string(Size size);
// Throws Error unless each side is from 1 to the limit.
void check_limits(Size size);
[[noreturn]] void refuse_as_too_large();

}  // namespace boggle
