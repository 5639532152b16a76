#pragma once

#include <span>
#include <vector>

#include "base/watch.hpp"
#include "prove/term_tree.hpp"

namespace boggle::detail {

// Makes one node with the terms of several. Its bound is at most the sum of theirs, and often much
// less. It shares with them every subtree that only one has.
class TreeMerger {
 public:
  TreeMerger(TermTree& tree, Watch& watch);

  // The branches wait in this slot. It reorders them. Throws OutOfRoom.
  Branch merge(std::span<Branch> branches, std::size_t slot);

 private:
  // The two edges have one slot. The stack is free from `spare` on.
  Edge merge_edges(Edge one, Edge other, Edge* spare);
  Branch merge_nodes(Edge one, Edge other, Edge* spare);
  Branch merge_into_row(TermRow old, Branch other, std::size_t width, Edge* spare);

  TermTree& tree_;
  Watch& watch_;
  std::vector<Edge> stack_;  // The edges of the unfinished nodes.
};

}  // namespace boggle::detail
