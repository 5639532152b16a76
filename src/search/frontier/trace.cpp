#include "search/frontier/trace.hpp"

#include <algorithm>

namespace boggle::detail {
namespace {

struct Tracer {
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
    if (word.empty() || grid.any_neighbour(cell, [&](Cell next) { return enters(next, word); })) {
      return true;
    }
    path.pop_back();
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
