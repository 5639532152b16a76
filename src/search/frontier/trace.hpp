#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "search/grid.hpp"
#include "text/alphabet.hpp"

namespace boggle::detail {

// Finds paths backwards, from where the frontier ended their words.
class Tracer {
 public:
  Tracer(const Grid& grid, const Alphabet& alphabet);

  // A brief search for a path that spells `word` and ends at `end`. Failing proves nothing.
  bool trace(Symbols word, Cell end, Path& path);
  // On any grid, and more slowly. Where both find a path, it is the same one.
  bool trace_plainly(Symbols word, Cell end, Path& path);

 private:
  using Cells = std::uint64_t;  // Bit 8 * row + column for each.

  bool set_up_cells();
  bool trace_by_cells(Symbols word, Cell end, Path& path) const;

  const Grid& grid_;
  const Alphabet& alphabet_;
  std::u32string letters_;
  std::array<Cells, no_symbol + 1> ending_in_{};  // By symbol.
  Cells pairs_ = 0;                               // The tiles of two symbols, such as Qu.
  std::array<Symbol, 64> first_symbol_{};         // Of those.
  bool has_cells_;
};

}  // namespace boggle::detail
