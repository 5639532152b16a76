#pragma once

#include <string_view>

#include "make/dice/tile_source.hpp"

namespace boggle::detail {

// Lays `word` along a random path of unset cells and cells that already fit, and adds it to the
// routes. It gives up after a few thousand steps, and then leaves the tiles as they were.
bool plant(std::u32string_view word, const TileSource& source, const Rules& rules, Draft& draft,
           Random& random);

}  // namespace boggle::detail
