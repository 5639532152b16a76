#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/error.hpp"
#include "boggle/text.hpp"

namespace boggle {

namespace detail {
class BoardBuilder;
struct BoardView;
}  // namespace detail

/// A place on a board, counted from 0.
struct Cell {
  int row = 0;
  int column = 0;
  bool operator==(const Cell&) const = default;
};

struct Size {
  static constexpr int max_side = 4096;

  int rows = 0;
  int columns = 0;
  bool operator==(const Size&) const = default;

  /// Reads "3x4" (rows by columns), or "4" for a square.
  static Size parse(std::string_view text);
};

enum class Bonus { none, double_letter, triple_letter, double_word, triple_word };

/// "dl", "tl", "dw", "tw", or empty.
std::string_view name_of(Bonus bonus);

/// What the letter q stands for on an English board.
enum class QTile {
  qu,
  qu_with_hint,  ///< The game may have a plain Q, so reading one gives a hint.
  plain,         ///< Qu is then written [qu].
};

/// Rules::board_options gives those that suit a game.
struct BoardOptions {
  Language language{};
  /// Shapes a board that is one run of tiles. Any other form must agree with it.
  std::optional<Size> size{};
  NoticeHandler on_notice{};
  HintHandler on_hint{};
  QTile q = QTile::qu;
  /// "Ttl" is a T with a bonus, and a second grid has bonuses.
  bool expects_bonuses = false;
};

/// A rectangle of tiles, folded for one language.
class Board {
 public:
  /// Reads any form in docs/formats.md, such as "pers/latg/sine/ters". Throws Error.
  static Board parse(std::string_view text, const BoardOptions& options = {});
  /// The same, from a whole file that errors call `name`.
  static Board read(std::istream& input, std::string_view name, const BoardOptions& options = {});

  /// Of rows of tiles, each such as "a", "Qu", "a|e" or "t:tl". An empty one is a hole.
  static Board from_tiles(const std::vector<std::vector<std::string>>& rows,
                          const BoardOptions& options = {});
  /// Of rows such as "pers" or "Qu I". Single tiles that make a square, or fill the options' size,
  /// are shaped so.
  static Board from_rows(const std::vector<std::string>& rows, const BoardOptions& options = {});

  Size size() const { return size_; }
  Language language() const { return language_; }

  /// What a tile spells: "a", "qu", "a|e" for either, "?" for any letter, "." for a hole,
  /// "re-" or "-ing" for a word's first or last tile only.
  std::string tile(Cell cell) const;
  Bonus bonus(Cell cell) const;
  /// Its own, in place of its letters' values.
  std::optional<int> value(Cell cell) const;
  /// The tile with its value and its bonus, if it has any: "qu:10:dw".
  std::string marked_tile(Cell cell) const;
  /// A tile as players see it: "A", "Qu", "[A|E]", "T:tl". Rows of spaced labels read back as this
  /// board.
  std::string label(Cell cell) const;
  /// One line that reads back as this board, under the options that it was read with.
  std::string to_string() const;

  bool operator==(const Board& other) const;

 private:
  friend class detail::BoardBuilder;
  friend struct detail::BoardView;
  Size size_;
  Language language_;
  std::vector<char32_t> tiles_;
  std::vector<std::u32string> compounds_;
  std::vector<std::uint32_t> marks_;  // By cell, or empty if no tile has any.
  bool q_is_qu_ = true;
};

/// The same tiles in the options' language. Their bonuses and values stay only if the options
/// expect bonuses. Throws Error.
Board for_game(const Board& board, const BoardOptions& options);

}  // namespace boggle
