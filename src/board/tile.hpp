#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "board/size.hpp"
#include "boggle/board.hpp"

namespace boggle::detail {

// A folded letter, or one of the codes below.
using Tile = char32_t;

constexpr Tile hole_tile = '.';
constexpr Tile wildcard_tile = '?';
// From here on, a tile indexes its board's compounds: the tiles with several letters or several
// faces, such as U"qu" and U"a|e".
constexpr Tile first_compound = 0x110000;
constexpr char32_t face_separator = '|';

// Reads a board's tiles. Only BoardBuilder writes them.
struct BoardView {
  static const std::vector<Tile>& tiles(const Board& board) { return board.tiles_; }
  static const std::vector<std::u32string>& compounds(const Board& board) {
    return board.compounds_;
  }
};

// Row by row.
inline const std::vector<Tile>& tiles_of(const Board& board) { return BoardView::tiles(board); }

// The result may point into `tile`.
inline std::u32string_view text_of(const Tile& tile, const Board& board) {
  if (tile < first_compound) return {&tile, 1};
  return BoardView::compounds(board)[tile - first_compound];
}

// Whether a tile with this text can spell more than one thing.
inline bool is_choice(std::u32string_view text) {
  return text[0] == wildcard_tile || text.find(face_separator) != std::u32string_view::npos;
}

// Calls visit(face) for the faces of a tile's text, of which "a|e" has two, until it returns true.
// Says whether it did.
template <class Visit>
bool any_face(std::u32string_view text, Visit visit) {
  while (!text.empty()) {
    const std::u32string_view face = text.substr(0, text.find(face_separator));
    if (visit(face)) return true;
    text.remove_prefix(std::min(text.size(), face.size() + 1));
  }
  return false;
}

}  // namespace boggle::detail
