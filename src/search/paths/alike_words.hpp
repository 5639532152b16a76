#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "search/request.hpp"

namespace boggle::detail {

// To a grid, the letters that are on none of its tiles are all alike. So words that differ only in
// those have the same paths. Their *pattern* has `hole_tile` for each such letter.
//
// Calls visit(pattern, indices into `words`) until it returns false or the control stops it, and
// says whether it got through. Patterns with the same ending come together, as suits a WordGraph.
bool for_each_pattern(
    const Grid& grid, const Request& request, std::span<const WordId> words,
    const std::function<bool(std::u32string_view, std::span<const std::uint32_t>)>& visit);

}  // namespace boggle::detail
