#pragma once

#include <optional>

#include "make/generate/plan.hpp"

// The sizes that suit a word search or a cover.
namespace boggle::detail {

// Such an order needs no dice, and if it names no size, its words decide. Throws Error if it is
// malformed.
Order shaped_by_its_words(Order order, const Rules& rules, Language language);

// Why the words of a cover cannot fill the board.
std::optional<Message> misfit_of_cover(const Plan& plan);

}  // namespace boggle::detail
