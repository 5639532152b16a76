#pragma once

#include <cstdint>
#include <span>

#include "prove/terms.hpp"

namespace boggle::detail {

// Terms, in a tree by their slots. A node is a run of edges in the order of their slots. Its bound
// is the sum, over the levels, of the greatest bound among that level's edges: a board has only one
// face there. Nodes never change, so trees may share them.
class TermTree {
 public:
  // A bound stops here. It must be no less than the threshold, so that it then refutes nothing.
  static constexpr std::uint32_t max_bound = 0xFFFF;

  struct Edge {
    std::uint32_t node;  // Where its child's edges start. Points in hand have none.
    std::uint16_t bound;
    std::uint16_t slot_and_end;  // The low bit marks a node's last edge.

    std::size_t slot() const { return slot_and_end >> 1; }
    bool is_last() const { return (slot_and_end & 1) != 0; }
  };
  struct Branch {
    std::uint32_t node;
    std::uint32_t bound;
  };

  // All that makes nodes throws OutOfRoom.
  TermTree(const ClassLayout& layout, std::span<Edge> room, Watch& watch);

  // It reorders `terms`. `spare` is as large.
  Branch build(std::span<Term> terms, Term* spare);
  // A node with the terms of both. Its bound is at most the sum of theirs, and often much less.
  Branch merge(std::uint32_t one, std::uint32_t other);

  const Edge* edges(std::uint32_t node) const { return room_.data() + node; }
  // `release` frees all that was made since.
  std::size_t mark() const { return used_; }
  void release(std::size_t mark) { used_ = mark; }

 private:
  // Nodes with only this many points in hand, or fewer, are made once: each is at its own number.
  static constexpr std::uint32_t shared_leaves = 256;

  Branch distribute(std::span<Term> terms, Term* spare, std::uint64_t mask);
  Branch of_sorted(const Term* first, const Term* end, std::uint64_t mask);
  Branch chain(std::uint64_t key, std::uint32_t weight);
  Branch leaf(std::uint32_t weight);
  // Of the edges on the stack from `first` on.
  Branch close(std::size_t first);
  void push(std::size_t slot, Branch child) {
    stack_[top_++] = {child.node, static_cast<std::uint16_t>(child.bound),
                      static_cast<std::uint16_t>(slot << 1)};
  }

  const ClassLayout& layout_;
  std::span<Edge> room_;
  Watch& watch_;
  std::size_t used_ = shared_leaves;
  std::vector<Edge> stack_;  // The edges of the nodes that are being made.
  std::size_t top_ = 0;
};

}  // namespace boggle::detail
