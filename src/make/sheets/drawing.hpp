#pragma once

#include <span>
#include <string>
#include <string_view>

#include "boggle/board.hpp"

namespace boggle::detail {

// As text in HTML or SVG, and never markup.
std::string escaped(std::string_view text);

// An SVG picture of the board, with the route if there is one: a ring where it starts, and an
// arrowhead on each step.
std::string drawing_of(const Board& board, std::span<const Cell> route = {});

}  // namespace boggle::detail
