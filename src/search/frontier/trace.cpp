#include "search/frontier/trace.hpp"

#include <algorithm>
#include <bit>

namespace boggle::detail {
namespace {

constexpr int most_trace_steps = 2000;

struct PlainTrace {
  static constexpr unsigned up = directions_where([](Cell step) { return step.row < 0; });
  static constexpr unsigned down = directions_where([](Cell step) { return step.row > 0; });
  static constexpr unsigned left = directions_where([](Cell step) { return step.column < 0; });
  static constexpr unsigned right = directions_where([](Cell step) { return step.column > 0; });

  const Grid& grid;
  Path& path;
  int steps_left = most_trace_steps;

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

// By cell: those around it, on a grid of 8x8.
constexpr auto cells_around = [] {
  std::array<std::uint64_t, 64> table{};
  for (int cell = 0; cell < 64; ++cell) {
    for (const Cell step : directions) {
      const Cell next{cell / 8 + step.row, cell % 8 + step.column};
      if (next.row >= 0 && next.row < 8 && next.column >= 0 && next.column < 8)
        table[static_cast<std::size_t>(cell)] |= std::uint64_t{1} << (8 * next.row + next.column);
    }
  }
  return table;
}();

// Of some neighbours of `cell`, the first in the order of the `directions`.
unsigned first_neighbour(unsigned cell, std::uint64_t neighbours) {
  static_assert(directions[7] == Cell{0, 1}, "the others come in the order of their bits");
  const std::uint64_t others = neighbours & ~(std::uint64_t{2} << cell);
  return static_cast<unsigned>(std::countr_zero(others != 0 ? others : neighbours));
}

}  // namespace

Tracer::Tracer(const Grid& grid, const Alphabet& alphabet)
    : grid_(grid), alphabet_(alphabet), has_cells_(set_up_cells()) {}

// Returns false if sets of cells cannot describe the grid.
bool Tracer::set_up_cells() {
  if (!is_small(grid_.size) || grid_.adjacency != Adjacency() || alphabet_.has_escapes())
    return false;
  for (int row = 0; row < grid_.size.rows; ++row) {
    for (int column = 0; column < grid_.size.columns; ++column) {
      const std::u32string_view text = text_of(grid_.tile({row, column}), *grid_.board);
      if (text.size() > 2 || !is_ordinary(text)) return false;
      const auto cell = index_of({row, column}, {8, 8});
      ending_in_[static_cast<unsigned char>(alphabet_.single(text.back()))] |= Cells{1} << cell;
      if (text.size() == 1) continue;
      pairs_ |= Cells{1} << cell;
      first_symbol_[cell] = alphabet_.single(text[0]);
    }
  }
  return true;
}

bool Tracer::trace(Symbols word, Cell end, Path& path) {
  return has_cells_ ? trace_by_cells(word, end, path) : trace_plainly(word, end, path);
}

bool Tracer::trace_plainly(Symbols word, Cell end, Path& path) {
  alphabet_.decode(word, letters_);
  path.clear();
  if (!PlainTrace{grid_, path}.enters(end, letters_)) return false;
  std::reverse(path.begin(), path.end());
  return true;
}

bool Tracer::trace_by_cells(Symbols word, Cell end, Path& path) const {
  struct Frame {
    unsigned cell;
    unsigned left;  // The symbols that are still to be spelled after it.
    Cells untried;  // For the step after it.
  };
  std::array<Frame, 65> steps;
  const auto ending_at = [&](unsigned left) {
    return ending_in_[static_cast<unsigned char>(word[left - 1])];
  };
  Frame* step = steps.data();
  *step = {0, static_cast<unsigned>(word.size()), 0};
  step->untried = Cells{1} << (8 * end.row + end.column) & ending_at(step->left);
  Cells used = 0;
  for (int steps_left = most_trace_steps;;) {
    for (; step->untried == 0; --step) {
      if (step == steps.data()) return false;
      used ^= Cells{1} << step->cell;
    }
    const unsigned cell = first_neighbour(step->cell, step->untried);
    const Cells own = Cells{1} << cell;
    step->untried ^= own;
    unsigned left = step->left - 1;
    if ((own & pairs_) != 0 && (left == 0 || word[--left] != first_symbol_[cell])) continue;
    if (--steps_left < 0) return false;
    used |= own;
    (++step)->cell = cell;
    if (left == 0) break;
    *step = {cell, left, cells_around[cell] & ending_at(left) & ~used};
  }
  path.resize(static_cast<std::size_t>(step - steps.data()));
  for (Cell& cell : path) {
    cell = {static_cast<int>(step->cell / 8), static_cast<int>(step->cell % 8)};
    --step;
  }
  return true;
}

}  // namespace boggle::detail
