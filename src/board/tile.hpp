#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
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
// faces, such as U"qu" and U"a|e", and those that must come first or last, such as U"re-" and
// U"-ing".
constexpr Tile first_compound = 0x110000;
constexpr char32_t face_separator = '|';
constexpr char32_t affix_mark = '-';

// What a cell has besides its tile: its Bonus, and above that its own value plus one, or 0.
using Marks = std::uint32_t;
constexpr int max_tile_value = 1'000'000;

inline Marks marks_for(Bonus bonus, std::optional<int> value = {}) {
  return static_cast<Marks>(value.value_or(-1) + 1) << 3 | static_cast<Marks>(bonus);
}
inline Bonus bonus_in(Marks marks) { return static_cast<Bonus>(marks & 7); }
inline std::optional<int> value_in(Marks marks) {
  return marks < 8 ? std::nullopt : std::optional(static_cast<int>(marks >> 3) - 1);
}

// Reads a board's tiles. Only BoardBuilder writes them.
struct BoardView {
  static const std::vector<Tile>& tiles(const Board& board) { return board.tiles_; }
  static const std::vector<std::u32string>& compounds(const Board& board) {
    return board.compounds_;
  }
  static std::span<const Marks> marks(const Board& board) { return board.marks_; }
};

// Row by row.
inline const std::vector<Tile>& tiles_of(const Board& board) { return BoardView::tiles(board); }

// By cell, or empty if no cell has any.
inline std::span<const Marks> marks_of(const Board& board) { return BoardView::marks(board); }

// The result may point into `tile`.
inline std::u32string_view text_of(const Tile& tile, const Board& board) {
  if (tile < first_compound) return {&tile, 1};
  return BoardView::compounds(board)[tile - first_compound];
}

// Whether a tile with this text can spell more than one thing.
inline bool is_choice(std::u32string_view text) {
  return text[0] == wildcard_tile || text.find(face_separator) != std::u32string_view::npos;
}

inline bool is_first_only(std::u32string_view text) { return text.back() == affix_mark; }
inline bool is_last_only(std::u32string_view text) { return text[0] == affix_mark; }
// Whether it always spells its text, wherever it stands in a word.
inline bool is_ordinary(std::u32string_view text) {
  return !is_choice(text) && !is_first_only(text) && !is_last_only(text);
}
inline bool may_stand(std::u32string_view text, bool first, bool last) {
  return (first || !is_first_only(text)) && (last || !is_last_only(text));
}

// Calls visit(face) for the faces of a tile's text, of which "a|e" has two, until it returns true.
// Says whether it did.
template <class Visit>
bool any_face(std::u32string_view text, Visit visit) {
  if (is_first_only(text)) text.remove_suffix(1);
  if (is_last_only(text)) text.remove_prefix(1);
  while (!text.empty()) {
    const std::u32string_view face = text.substr(0, text.find(face_separator));
    if (visit(face)) return true;
    text.remove_prefix(std::min(text.size(), face.size() + 1));
  }
  return false;
}

}  // namespace boggle::detail
