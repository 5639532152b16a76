#pragma once

#include <functional>
#include <vector>

#include "base/watch.hpp"
#include "prove/term_tree.hpp"

namespace boggle::detail {

// Is given the place of each level's face, and returns the threshold from then on.
using ReachBoard = std::function<Bound(const std::vector<std::size_t>&)>;

// Branch and bound over a tree of terms. It fixes the levels in order, and reaches every board
// whose bound is at least the threshold, or an image of it under the layout's symmetries.
void search_class(TermTree& tree, Branch root, Bound threshold, Watch& watch,
                  const ReachBoard& reach);

}  // namespace boggle::detail
