#pragma once

#include <span>
#include <string>
#include <string_view>

#include "boggle/make.hpp"

namespace boggle::detail {

// As text in HTML or SVG, and never markup.
std::string escaped(std::string_view text);

// Letters in a frame, without their tiles. Each straight word gets a ring around it, and each other
// a band along its route.
std::string svg_of_letters(const Board& board, std::span<const PlantedWord> words = {},
                           bool are_straight = false);

}  // namespace boggle::detail
