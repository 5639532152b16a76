#pragma once

#include <string>
#include <vector>

#include "search/grid.hpp"

namespace boggle::detail {

// A board cut into squares, row by row. Those at the far edges may be smaller.
std::vector<Rectangle> tiling(Size size, int side);

// A copy of part of a board, with a margin just wide enough for any word that starts in that part.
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
