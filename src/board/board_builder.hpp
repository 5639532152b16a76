#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <string_view>

#include "board/tile.hpp"

namespace boggle::detail {

// The only code that writes a Board. One that it hands out has a size within the limits, as many
// tiles as that size, and a text for each compound tile. Reusing a builder saves allocating.
class BoardBuilder {
 public:
  // The tile Qu, on a board begun by `start_plain`.
  static constexpr Tile plain_qu = first_compound;

  explicit BoardBuilder(Language language = {}, QTile q = QTile::qu);

  Language language() const { return board_.language_; }
  bool q_is_qu() const { return board_.q_is_qu_; }
  // The tile that has this text. Throws Error if there are too many kinds.
  Tile tile_for(std::u32string_view text);
  // The result may point into `tile`.
  std::u32string_view text_of(const Tile& tile) const { return detail::text_of(tile, board_); }

  // A board is made by `clear`, `append` for each tile, and `shape`...
  void clear();
  void reserve(std::size_t tiles);
  void append(Tile tile) {
    if (board_.tiles_.size() >= max_tiles) refuse_as_too_large();
    board_.tiles_.push_back(tile);
  }
  std::span<const Tile> tiles() const { return board_.tiles_; }
  void shape(Size size) {
    assert(area(size) == board_.tiles_.size());
    board_.size_ = size;
    if (has_marks()) board_.marks_.resize(area(size));
  }
  Size size() const { return board_.size_; }

  // ...or by writing letters and `plain_qu` into all of what this returns...
  std::span<Tile> start_plain(Size size);
  // ...or by changing the cells of one that is filled with `tile`.
  void fill(Size size, Tile tile);
  void set(std::size_t cell, Tile tile) {
    assert(is_known(tile));
    board_.tiles_[cell] = tile;
  }

  // Of a cell that has a tile already. They stay when its tile changes.
  void mark(std::size_t cell, Marks marks);
  bool has_marks() const { return !board_.marks_.empty(); }

  // It lasts until the next change.
  const Board& board() const {
    assert(is_whole());
    return board_;
  }
  // Hands the board over, and keeps the memory of `board` for the next. Throws Error if the size
  // is past the limits.
  void finish(Board& board);
  // All in one, for a small board of letters and `plain_qu`.
  void write_plain(Size size, const Tile* tiles, Board& board) const;

 private:
  // Room for a whole board whose every Qu is first counted as two tiles.
  static constexpr std::size_t max_tiles = std::size_t{2} * Size::max_side * Size::max_side;

  static void make_plain(Board& board, Size size);
  bool is_known(Tile tile) const { return tile < first_compound + board_.compounds_.size(); }
  bool is_whole() const;

  Board board_;
};

}  // namespace boggle::detail
