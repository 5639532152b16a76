#pragma once

#include <optional>
#include <vector>

#include "make/generate/plan.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

// Scores every way to fill the unset cells. Gives nothing if those are too many to do at once. With
// so few cells, a random search would often stop at the second best.
std::optional<std::vector<ScoredBoard>> best_of_all_fillings(Scorer& scorer, const Plan& plan,
                                                             const Quest& quest,
                                                             const Control& control);

}  // namespace boggle::detail
