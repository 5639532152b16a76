#pragma once

#include "prove/term_store.hpp"
#include "prove/term_tree.hpp"

namespace boggle::detail {

// The root of a tree with all these terms. Its width is all the slots. Throws OutOfRoom.
Branch build_tree(TermTree& tree, TermStore& terms, Watch& watch);

}  // namespace boggle::detail
