#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "make/dice/tile_source.hpp"

namespace boggle::detail {

// Lays `word` along a random path of unset cells and cells that already fit, and adds it to the
// routes. It gives up after a few thousand steps, and then leaves the tiles as they were.
bool plant(std::u32string_view word, const TileSource& source, const Rules& rules, Draft& draft,
           Random& random);

// The tiles of a word in order, each with the letters that it spells.
struct Spelling {
  std::vector<Tile> tiles;
  std::vector<std::u32string_view> faces;
};

// Offers each way to spell `word` with tiles that the source can show together, wherever they may
// lie, until `accept` returns true. Says whether it did, or there were too many ways to try. Tiles
// are as on the board of `builder`.
bool any_spelling(std::u32string_view word, const TileSource& source, BoardBuilder& builder,
                  Random& random, const std::function<bool(const Spelling&)>& accept);

}  // namespace boggle::detail
