#pragma once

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

struct BoardOptions {
  Language language{};
  /// Shapes a board that is one run of tiles. Any other form must agree with it.
  std::optional<Size> size{};
  NoticeHandler on_notice{};
  HintHandler on_hint{};
};

/// A rectangle of tiles, folded for one language.
class Board {
 public:
  /// Reads any form in docs/formats.md, such as "pers/latg/sine/ters". Throws Error.
  static Board parse(std::string_view text, const BoardOptions& options = {});
  /// The same, from a whole file that errors call `name`.
  static Board read(std::istream& input, std::string_view name, const BoardOptions& options = {});

  Size size() const { return size_; }
  Language language() const { return language_; }

  /// What a tile spells: "a", "qu", "a|e" for either, "?" for any letter, "." for a hole.
  std::string tile(Cell cell) const;
  /// A tile as players see it: "A", "Qu", "[A|E]". Rows of spaced labels read back as this board.
  std::string label(Cell cell) const;
  /// One line that reads back as this board, in this language.
  std::string to_string() const;

  bool operator==(const Board& other) const;

 private:
  friend class detail::BoardBuilder;
  friend struct detail::BoardView;
  Size size_;
  Language language_;
  std::vector<char32_t> tiles_;
  std::vector<std::u32string> compounds_;
};

}  // namespace boggle
