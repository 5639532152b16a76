#pragma once

#include <array>
#include <optional>

#include "scan/sighting.hpp"

namespace boggle::detail::scanning {

// It looks for ever smaller letters, until it has a board and they lead to no better one.
std::optional<Sighting> find_board(const Pyramid& picture, std::optional<Size> size);

// The board within these corners, which go clockwise round a convex shape.
std::optional<Sighting> find_board_within(const Pyramid& picture,
                                          const std::array<Point, 4>& corners,
                                          std::optional<Size> size);

}  // namespace boggle::detail::scanning
