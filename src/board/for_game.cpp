#include "boggle/board.hpp"
#include "text/catalogue.hpp"

namespace boggle {

// In brackets, a q is never Qu, and the end of a long tile is never its bonus.
Board for_game(const Board& board, const BoardOptions& options) {
  std::vector<std::vector<std::string>> rows;
  bool loses_bonus = false;
  for (int row = 0; row < board.size().rows; ++row) {
    rows.emplace_back();
    for (int column = 0; column < board.size().columns; ++column) {
      const Cell cell{row, column};
      std::string tile = options.expects_bonuses ? board.marked_tile(cell) : board.tile(cell);
      rows.back().push_back(tile.insert(0, 1, '[') + ']');
      loses_bonus = loses_bonus || (!options.expects_bonuses && board.bonus(cell) != Bonus::none);
    }
  }
  if (loses_bonus) detail::notify(options.on_notice, detail::say::bonuses_left_out());
  return Board::from_tiles(rows, options);
}

}  // namespace boggle
