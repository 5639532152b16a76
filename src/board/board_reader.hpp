#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid_reader.hpp"
#include "boggle/board.hpp"

namespace boggle::detail {

// Finds the board in text as people keep it, among titles, comments and a chat's prefixes. Text
// that reads as it stands is read so. Reusing a reader, and a board, saves allocating.
class BoardReader {
 public:
  explicit BoardReader(BoardOptions options, std::string_view source = {});

  void read(std::string_view text, Board& board);

 private:
  void read_any(std::string_view text);
  void split_lines(std::string_view text);
  void read_with_bonuses(const std::vector<std::vector<Bonus>>& rows);
  void drop_totals();
  // Of lines that are all board, in any of its forms. Returns false if they are none.
  bool read_grid(std::span<const Line> lines);
  void tell_of_reading(std::span<const Line> lines);
  void tell(const Message& message) const;

  // In captions.cpp: the text that stands around the grid.
  enum class Sureness : std::uint8_t { row, if_square, sure };
  void read_tiles();
  void drop_prefixes();
  void drop_comments();
  bool is_row_with_hole(std::string_view line);
  bool read_between_captions(Sureness least);
  Sureness sureness(std::string_view line, std::string_view row, bool below);
  // The tiles on a line, taken as a row, or 0.
  std::size_t width_of(std::string_view line);
  bool is_expected(Size size) const;

  BoardOptions options_;
  std::string source_;
  GridReader grid_;
  std::optional<GridReader> row_reader_;  // Of no size.
  std::vector<Line> lines_;
  std::optional<Message> reading_;  // How `read_grid` had to mend the lines.
};

}  // namespace boggle::detail
