#pragma once

#include <cstddef>
#include <vector>

#include "search/request.hpp"

namespace boggle::detail {

// The search for boards rich in wildcards, where most words have very many paths. It walks the
// trie, and makes only as many paths of a prefix as the words below it need.
//
// Adds the request's words that are on the grid to the findings. Returns, ascending, those that it
// gave up on, because some prefix had more than `most_paths` or the control stopped it.
std::vector<WordId> search_lazily(const Grid& grid, const Request& request, std::size_t most_paths,
                                  Findings& findings);

}  // namespace boggle::detail
