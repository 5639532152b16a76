#include "prove/tree_merger.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace boggle::detail {
namespace {

// Of a list or a chain.
inline std::span<const Edge> few_edges(const TermTree& tree, Branch branch, Edge& single) {
  if (branch.node.form() == TermNode::list) return tree.list(branch.node);
  single = tree.edge_of_chain(branch);
  return {&single, 1};
}

}  // namespace

TreeMerger::TreeMerger(TermTree& tree, Watch& watch)
    : tree_(tree), watch_(watch), stack_((tree.layout.levels.size() + 1) * tree.layout.slots) {}

// Only chains can be equal, since no term waits twice.
inline Edge TreeMerger::merge_edges(Edge one, Edge other, Edge* spare) {
  if (one.node() != other.node()) return {one.slot(), merge_nodes(one, other, spare)};
  assert(one.node().form() == TermNode::chain);
  return one.with_bound(capped(one.bound() + other.bound()));
}

Branch TreeMerger::merge_nodes(Edge one, Edge other, Edge* spare) {
  watch_.step();
  const std::size_t width = tree_.layout.width_after(one.slot());
  if (other.node().form() == TermNode::row) std::swap(one, other);
  if (one.node().form() == TermNode::row)
    return merge_into_row(tree_.row(one.node()), other.child(), width, spare);

  std::array<Edge, 2> singles;
  const auto lefts = few_edges(tree_, one.child(), singles[0]);
  const auto rights = few_edges(tree_, other.child(), singles[1]);
  auto left = lefts.begin();
  auto right = rights.begin();
  Edge* out = spare;
  while (left != lefts.end() && right != rights.end()) {
    if (left->slot() < right->slot()) {
      *out = *left++;
    } else if (right->slot() < left->slot()) {
      *out = *right++;
    } else {
      *out = merge_edges(*left++, *right++, out);
    }
    ++out;
  }
  const auto rest =
      left != lefts.end() ? std::span(left, lefts.end()) : std::span(right, rights.end());
  return tree_.make_node({spare, out}, width, rest);
}

// The edges that meet one of the row's are gathered first, so that their nodes load together.
Branch TreeMerger::merge_into_row(TermRow old, Branch other, std::size_t width, Edge* spare) {
  const TermNode node = tree_.new_row(width);
  const TermRow made = tree_.row(node);
  std::memcpy(made.start(width), old.start(width), width * TermRow::bytes_a_slot);

  Edge* end = spare;
  const auto add = [&](Edge edge) {
    made.set(edge.slot(), edge.child());
    *end = edge;
    end += old.bounds[edge.slot()] != 0 ? 1 : 0;
  };
  if (other.node.form() == TermNode::row) {
    const TermRow more = tree_.row(other.node);
    std::array<std::uint16_t, ClassLayout::max_slots> slots;
    std::size_t count = 0;
    for (std::size_t slot = 0; slot < width; ++slot) {
      slots[count] = static_cast<std::uint16_t>(slot);
      count += more.bounds[slot] != 0 ? 1 : 0;
    }
    for (const std::size_t slot : std::span(slots).first(count)) add({slot, more[slot]});
  } else {
    Edge single;
    for (const Edge edge : few_edges(tree_, other, single)) add(edge);
  }

  for (const Edge edge : std::span(spare, end)) {
    tree_.prefetch_node(edge.node());
    tree_.prefetch_node(old.node(edge.slot()));
  }
  for (const Edge edge : std::span(spare, end))
    made.set(edge.slot(), merge_edges(edge, {edge.slot(), old[edge.slot()]}, end).child());
  return {node, tree_.bound_of(made, width)};
}

// The small ones first, so that a large one is copied only once.
Branch TreeMerger::merge(std::span<Branch> branches, std::size_t slot) {
  std::sort(branches.begin(), branches.end(),
            [](Branch one, Branch other) { return one.bound < other.bound; });
  Edge merged(slot, branches[0]);
  for (const Branch branch : branches.subspan(1))
    merged = merge_edges(merged, {slot, branch}, stack_.data());
  return merged.child();
}

}  // namespace boggle::detail
