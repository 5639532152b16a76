#include "search/frontier/trace.hpp"

#include <algorithm>
#include <bit>

namespace boggle::detail {
namespace {

struct Tracer {
  static constexpr unsigned up = directions_where([](Cell step) { return step.row < 0; });
  static constexpr unsigned down = directions_where([](Cell step) { return step.row > 0; });
  static constexpr unsigned left = directions_where([](Cell step) { return step.column < 0; });
  static constexpr unsigned right = directions_where([](Cell step) { return step.column > 0; });

  const Grid& grid;
  Path& path;
  int steps_left = 2000;

  // Whether `cell` spells the end of `word`, and some further cells the rest.
  bool enters(Cell cell, std::u32string_view word) {
    const Tile& tile = grid.tile(cell);
    if (tile == word.back() || tile == wildcard_tile) return leaves(cell, word, 1);
    if (tile < first_compound) return false;
    const std::u32string_view text = text_of(tile, *grid.board);
    return any_face(text, [&](std::u32string_view face) {
      return word.ends_with(face) && may_stand(text, face.size() == word.size(), path.empty()) &&
             leaves(cell, word, face.size());
    });
  }

  bool leaves(Cell cell, std::u32string_view word, std::size_t spelled) {
    if (--steps_left < 0 || std::find(path.begin(), path.end(), cell) != path.end()) return false;
    path.push_back(cell);
    word.remove_suffix(spelled);
    if (word.empty() || enters_a_neighbour(cell, word)) return true;
    path.pop_back();
    return false;
  }

  // In the order of any_neighbour. Most neighbours do not fit, and a branch for each would often be
  // mispredicted, so they are sifted first.
  bool enters_a_neighbour(Cell cell, std::u32string_view word) {
    if (grid.adjacency.wraps())
      return grid.any_neighbour(cell, [&](Cell next) { return enters(next, word); });
    const unsigned inside = grid.adjacency.ways & (cell.row > 0 ? ~0U : ~up) &
                            (cell.row + 1 < grid.size.rows ? ~0U : ~down) &
                            (cell.column > 0 ? ~0U : ~left) &
                            (cell.column + 1 < grid.size.columns ? ~0U : ~right);
    const Tile* const here = &grid.tile(cell);
    unsigned fitting = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < directions.size(); ++i) {
      const int offset = directions[i].row * grid.size.columns + directions[i].column;
      const Tile tile = here[offset & -static_cast<int>(inside >> i & 1)];
      fitting |= (unsigned{tile == word.back()} | unsigned{tile == wildcard_tile} |
                  unsigned{tile >= first_compound})
                 << i;
    }
    for (fitting &= inside; fitting != 0; fitting &= fitting - 1) {
      const Cell step = directions[static_cast<std::size_t>(std::countr_zero(fitting))];
      if (enters({cell.row + step.row, cell.column + step.column}, word)) return true;
    }
    return false;
  }
};

}  // namespace

bool trace_back(const Grid& grid, std::u32string_view word, Cell end, Path& path) {
  path.clear();
  if (!Tracer{grid, path}.enters(end, word)) return false;
  std::reverse(path.begin(), path.end());
  return true;
}

}  // namespace boggle::detail
