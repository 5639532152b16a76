#pragma once

#include <optional>
#include <span>

#include "make/generate/plan.hpp"

// What can be seen to be impossible without any search. Each gives the reason, or nothing. They
// must never refuse an order that could be met.
namespace boggle::detail {

std::optional<Message> contradiction_in(const Plan& plan, const Control& control);
// Only as to the words that the dice can show.
std::optional<Message> beyond_the_dice(const Plan& plan);

// No fewer tiles can spell all of these words.
std::size_t fewest_tiles(std::span<const WordToPlant* const> words, const TileSource& source);

}  // namespace boggle::detail
