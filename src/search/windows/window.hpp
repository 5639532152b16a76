#pragma once

#include <string>

#include "search/grid.hpp"

namespace boggle::detail {

// A copy of part of a board, with a margin wide enough for any word that starts in that part.
class Window {
 public:
  Window(const Board& board, Adjacency adjacency, Rectangle starts, int longest_word);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() = default;

  const Grid& grid() const { return grid_; }
  Cell on_board(Cell cell) const;

 private:
  Grid grid_;
  Cell origin_;
  std::u32string tiles_;
};

}  // namespace boggle::detail
