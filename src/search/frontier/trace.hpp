#pragma once

#include <string_view>

#include "search/grid.hpp"

namespace boggle::detail {

// A brief search for a path that spells `word` and ends at `end`. Failing proves nothing.
bool trace_back(const Grid& grid, std::u32string_view word, Cell end, Path& path);

}  // namespace boggle::detail
