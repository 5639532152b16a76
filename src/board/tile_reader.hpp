#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "board/board_builder.hpp"
#include "text/normalizer.hpp"

namespace boggle::detail {

// How to read "qu" in a run: as Qu and U, or as one tile.
enum class QuReading : bool { two_tiles, one_tile };

// Reads tiles from tidy text onto the end of a board's tiles. Throws Error.
class TileReader {
 public:
  explicit TileReader(Language language, bool expects_bonuses = false)
      : normalizer_(language), expects_bonuses_(expects_bonuses) {}

  Normalizer& normalizer() { return normalizer_; }

  // A run such as "ab[th]?": each letter is a tile. Returns their number.
  std::size_t read_run(std::string_view run, QuReading qu, BoardBuilder& board);
  // One tile that was set off by separators, such as "Th", "RE-" or "T:TL".
  void read_field(std::string_view field, BoardBuilder& board);
  // Whether its signs make it one tile, even with no other field beside it.
  bool is_one_tile(std::string_view field) const;
  // Whether it is one tile and a bonus, such as "Ttl", under these rules.
  bool has_bare_bonus(std::string_view field) const;

  // Whether each character of `line` may occur in a board.
  bool could_be_tiles(std::string_view line);

 private:
  Tile take_tile(std::string_view& run, QuReading qu, BoardBuilder& board);
  Tile read_faces(std::string_view faces, BoardBuilder& board);
  // With the marks that were read since the last.
  void append(Tile tile, BoardBuilder& board);

  Normalizer normalizer_;
  bool expects_bonuses_;
  std::u32string text_;
  Marks marks_ = 0;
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

// Nothing but separators and quotes.
inline bool is_blank(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return is_separator(c) || c == '"'; });
}

}  // namespace boggle::detail
