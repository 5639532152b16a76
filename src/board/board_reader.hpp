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
  void read_tiles();
  void read_lines();
  bool read_without_comments();
  bool read_either_or_tiles();
  bool read_rewritten(const std::optional<std::vector<std::string>>& rows,
                      const std::optional<Message>& notice);
  // Nothing if the lines are no board.
  std::optional<Size> try_reading(std::span<const Line> lines);
  void tell(const Message& message) const;

  // In captions.cpp: the text that stands around the grid.
  void drop_totals();
  void drop_speakers();
  void skip_titles();
  void skip_last_rule();
  bool starts_the_grid(std::string_view row, std::size_t line);
  bool read_without_captions();
  bool is_caption(const Line& line, bool below, std::span<const Line> grid);
  // The tiles on a line, taken as a row, or 0.
  std::size_t width_of(std::string_view line);
  bool is_expected(Size size) const;

  BoardOptions options_;
  std::string source_;
  GridReader grid_;
  std::optional<GridReader> row_reader_;  // Of no size.
  std::vector<Line> lines_;
};

}  // namespace boggle::detail
