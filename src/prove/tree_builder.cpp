#include "prove/tree_builder.hpp"

#include <vector>

namespace boggle::detail {
namespace {

// The edges of the unfinished nodes lie on one stack. Each `add_` writes some from `out` on, and
// returns their end.
class TreeBuilder {
 public:
  TreeBuilder(TermTree& tree, TermStore& terms, Watch& watch)
      : tree_(tree), layout_(tree.layout), terms_(terms), watch_(watch) {}

  Branch build() {
    std::vector<Edge> stack((layout_.levels.size() + 1) * layout_.slots);
    Edge* const end = add_heads(0, 0, stack.data());
    return end == stack.data() ? Branch() : tree_.make_node({stack.data(), end}, layout_.slots);
  }

 private:
  // For the terms that agree with `head` before this level.
  Edge* add_heads(std::size_t level, std::size_t head, Edge* out) {
    if (level == layout_.head_levels) {
      if (!terms_.has(head)) return out;
      sorted_ = terms_.sorted(head);
      next_ = 0;
      return add_keys((std::uint64_t{1} << layout_.key_bits) - 1, out);
    }
    const ClassLayout::Level& own = layout_.levels[level];
    out = add_heads(level + 1, head, out);
    for (std::size_t place = 0; place < own.faces; ++place) {
      Edge* const end = add_heads(level + 1, head | (place + 1) << own.shift, out);
      if (end == out) continue;
      *out = {own.first_slot + place, tree_.make_node({out, end}, own.first_slot)};
      ++out;
    }
    return out;
  }

  // For the next term, and all that agree with it outside `mask`.
  Edge* add_keys(std::uint64_t mask, Edge* out) {
    watch_.step();
    const std::uint64_t* keys = sorted_.keys;
    std::size_t index = next_;
    const std::uint64_t last = keys[index] | mask;
    do {
      const std::uint64_t key = keys[index];
      const auto [slot, rest, rest_mask] = layout_.split(key & mask);
      if (keys[index + 1] > (key | rest_mask) && rest <= TermNode::max_chain_key) {
        *out = {slot, {{TermNode::chain, rest}, sorted_.weights[index++]}};
      } else {
        next_ = index;
        *out = {slot, tree_.make_node({out, add_keys(rest_mask, out)}, layout_.width_after(slot))};
        index = next_;
      }
      ++out;
    } while (keys[index] <= last);
    next_ = index;
    return out;
  }

  TermTree& tree_;
  const ClassLayout& layout_;
  TermStore& terms_;
  Watch& watch_;
  TermStore::Sorted sorted_{};
  std::size_t next_ = 0;
};

}  // namespace

Branch build_tree(TermTree& tree, TermStore& terms, Watch& watch) {
  return TreeBuilder(tree, terms, watch).build();
}

}  // namespace boggle::detail
