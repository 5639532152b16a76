#pragma once

#include "cover/pieces.hpp"

namespace boggle::detail {

// Puts a price on each item, on being a word, and on being the spangram, and takes from each piece
// the prices of what it supplies. Every cover pays the same prices, so their order stays. But the
// pieces of good covers are left costing about nothing, and the others more.
void deduct_prices(Pieces& pieces, std::optional<std::size_t> words, const Control& control);

}  // namespace boggle::detail
