#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "board/tile.hpp"

// How bonuses and a tile's own value are written.
namespace boggle::detail {

// "dl" or "2l", and so on, in either case.
std::optional<Bonus> bonus_named(std::string_view name);
// As "Ttl" does, with something before it.
bool ends_like_a_bonus(std::string_view field);
// "10:dw", which follows a tile's colon. Throws Error.
Marks read_marks(std::string_view text);
// A row of a second grid, such as "2 - dl" or "D-3.", or nothing.
std::optional<std::vector<Bonus>> read_bonus_row(std::string_view row);

}  // namespace boggle::detail
