#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "board/board_reader.hpp"
#include "boggle/stream.hpp"

// Text with a board on each line.
namespace boggle::detail {

// What is worth telling about some lines.
struct LineNotes {
  static constexpr std::size_t most_notices = 5;

  std::vector<std::string> notices;
  std::size_t boards = 0;
  std::size_t tiles = 0;
  bool has_rows = false;  // Some line has a slash.

  // Adds the lines that follow, and tells their notices.
  void add(const LineNotes& later, const StreamOptions& options);
  // At the end: four lines of four tiles were probably meant as one board.
  void tell_if_one_board(const StreamOptions& options) const;
};

class BoardLineReader {
 public:
  BoardLineReader(Language language, std::optional<Size> size, std::string name);
  BoardLineReader(const BoardLineReader&) = delete;
  BoardLineReader& operator=(const BoardLineReader&) = delete;
  ~BoardLineReader() = default;

  // Returns the board as it was given, which is part of `line`. It is empty if
  // the line is blank, a comment or a heading. Throws Error.
  std::string_view read(std::string_view line, std::size_t number, Board& board, LineNotes& notes);

 private:
  void note(std::string_view notice);

  std::string name_;
  BoardReader reader_;
  // Of the line in hand.
  LineNotes* notes_ = nullptr;
  std::size_t number_ = 0;
};

}  // namespace boggle::detail
