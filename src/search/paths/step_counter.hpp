#pragma once

#include <cstdint>

#include "search/request.hpp"

namespace boggle::detail {

// Whether a PathWalker with these limits is sure to give up. Among wildcards that is known in a
// small part of its time, since one path here stands for all the prefixes that it can spell.
bool has_too_many_steps(const Grid& grid, const Request& request, std::uint64_t spare,
                        std::uint64_t steps_a_cell);

}  // namespace boggle::detail
