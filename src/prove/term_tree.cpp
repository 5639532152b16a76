#include "prove/term_tree.hpp"

#include <cstring>

namespace boggle::detail {

TermNode TermTree::new_row(std::size_t width) {
  const Arena::Place start = arena.take(width * TermRow::bytes_a_slot / Arena::unit);
  return {TermNode::row, start + width * sizeof(TermNode) / Arena::unit};
}

Bound TermTree::bound_of(TermRow row, std::size_t width) const {
  int sum = row.bounds[ClassLayout::points_slot];
  while (width > bounds_a_block) {
    const std::size_t first = layout.width_after(width - bounds_a_block);
    sum += greatest_of(row.bounds + first, width - first);
    width = first;
  }
  return capped(sum);
}

Branch TermTree::make_row(std::span<const Edge> edges, std::span<const Edge> more,
                          std::size_t width) {
  const TermNode node = new_row(width);
  const TermRow made = row(node);
  std::memset(made.start(width), 0, width * TermRow::bytes_a_slot);
  for (const Edge edge : edges) made.set(edge.slot(), edge.child());
  for (const Edge edge : more) made.set(edge.slot(), edge.child());
  return {node, bound_of(made, width)};
}

}  // namespace boggle::detail
