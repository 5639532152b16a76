#pragma once

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "board/board_builder.hpp"
#include "text/text_reader.hpp"

namespace boggle::detail {

// Reads the contest format: a count, that many words, then square grids. Throws Error.
class ContestReader {
 public:
  ContestReader(std::istream& input, std::string_view name) : text_(input, name), lines_(text_) {}

  // In lower case. Call it first.
  std::vector<std::string> read_words();
  // Returns the number of the grid's first line, or 0 at the end.
  std::size_t read_grid(Board& board);
  TextReader& text() { return text_; }

 private:
  bool read_tidy_grid(Board& board);
  // Empty at the end.
  std::string_view next_line();
  [[noreturn]] void fail(const Message& cause) const;
  void check_letters(std::string_view line) const;

  TextReader text_;
  LineReader lines_;
  BoardBuilder board_;
  std::size_t word_count_ = 0;
  std::size_t grid_count_ = 0;
  std::size_t last_line_ = 1;  // That was not empty.
};

}  // namespace boggle::detail
