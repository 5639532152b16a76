#pragma once

#include <cstddef>
#include <vector>

#include "boggle/stream.hpp"

namespace boggle::detail {

// What is worth telling about some of the input.
struct Notes {
  static constexpr std::size_t most_notices = 5;
  static constexpr std::size_t most_rows = 9;

  std::vector<Message> notices;  // One of each kind, but for `other`.
  std::size_t boards = 0;
  // Of the boards that could be rows: those on one line, without a slash. Past `most_rows` boards,
  // they need not be counted.
  std::size_t rows = 0;
  std::size_t tiles_in_rows = 0;

  std::size_t room_for(Problem kind) const;
  // Unless there are enough of its kind.
  void add(const Message& notice);
  // Adds the input that follows, and tells its notices.
  void add(const Notes& later, const StreamOptions& options);
  // At the end: four lines of four tiles were probably meant as one board.
  void tell_if_one_board(const StreamOptions& options) const;
};

}  // namespace boggle::detail
