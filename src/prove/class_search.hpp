#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "prove/term_tree.hpp"

namespace boggle::detail {

// Branch and bound over a tree of terms. It fixes the levels in order, and calls `reach` with the
// place of each level's face for every board whose bound is at least `threshold`. `reach` returns
// the threshold from then on.
void search_class(const ClassLayout& layout, TermTree& tree, TermTree::Branch root,
                  std::uint32_t threshold, Watch& watch,
                  const std::function<std::uint32_t(const std::vector<std::size_t>&)>& reach);

}  // namespace boggle::detail
