#pragma once

#include "search/request.hpp"

namespace boggle::detail {

// Finds the words that lie in straight lines. A cell has at most eight, so it just walks them.
Findings search_lines(const Grid& grid, const Request& request);

}  // namespace boggle::detail
