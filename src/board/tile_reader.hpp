#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "board/tile.hpp"
#include "text/folder.hpp"

namespace boggle {

// How to read "qu" in a run: as Qu and U, or as one tile.
enum class QuReading : bool { two_tiles, one_tile };

// Reads tiles from tidy text onto the end of a board's tiles. Throws Error.
class TileReader {
 public:
  explicit TileReader(Language language) : folder_(language) {}

  Folder& folder() { return folder_; }

  // A run such as "ab[th]?": each letter is a tile. Returns their number.
  std::size_t read_run(std::string_view run, QuReading qu, Board& board);
  // One tile that was set off by separators, such as "Th".
  void read_field(std::string_view field, Board& board);

  // Whether each character of `line` may occur in a board.
  bool could_be_tiles(std::string_view line);

 private:
  Tile take_tile(std::string_view& run, QuReading qu, Board& board);
  Tile read_faces(std::string_view faces, Board& board);

  Folder folder_;
  std::u32string text_;
};

// The fields of a row, which spaces, tabs, commas or semicolons set off, without their quotes.
class Fields {
 public:
  explicit Fields(std::string_view row) : rest_(row) {}

  // Empty at the end. Throws Error at an empty cell between two others, which could be a hole
  // or a slip.
  std::string_view next();

 private:
  std::string_view rest_;
  bool started_ = false;
};

constexpr bool is_separator(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; }

}  // namespace boggle
