#pragma once

#include <span>

#include "scoring/prices.hpp"
#include "search/paths/hints.hpp"

namespace boggle::detail {

struct PricedWord {
  WordId word;
  Points points = 0;
  Path path{};  // The best, if that matters. Otherwise as in a Find.
};

// Gives each of the ascending `words` its best path, and as its points that path's worth, before
// the part that goes by length. A word that was left undecided gets -1.
void find_best_paths(const Hints& hints, const Prices& prices, std::span<PricedWord> words);

}  // namespace boggle::detail
