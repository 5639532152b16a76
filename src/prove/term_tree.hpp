#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/prefetch.hpp"
#include "prove/arena.hpp"
#include "prove/class_layout.hpp"

namespace boggle::detail {

// A node of a TermTree, in one of three forms. A chain is a single term, and takes no memory.
class TermNode {
 public:
  enum Form : std::uint8_t { chain, list, row };
  static constexpr std::uint64_t max_chain_key = (1U << 30) - 1;

  TermNode() = default;
  TermNode(Form form, std::uint64_t key_or_place)
      : bits_(static_cast<std::uint32_t>(key_or_place << 2 | form)) {}
  explicit TermNode(std::uint32_t bits) : bits_(bits) {}
  bool operator==(const TermNode&) const = default;

  std::uint32_t bits() const { return bits_; }
  Form form() const { return static_cast<Form>(bits_ & 3); }
  std::uint32_t key() const { return bits_ >> 2; }
  Arena::Place place() const { return bits_ >> 2; }
  // The same node, but a chain is given a place that exists. It takes no jump.
  TermNode placed() const { return TermNode(bits_ & (0U - std::uint32_t{form() != chain})); }

 private:
  std::uint32_t bits_;
};

// A node with its bound, which is also a chain's weight. With no terms, it is all zeros.
struct Branch {
  TermNode node;
  Bound bound;
};

// A branch and its slot, in one word. From the top, it has 9 bits for the slot, 7 for a count, 16
// for the bound and 32 for the node.
class Edge {
 public:
  static constexpr std::size_t max_count = 64;
  static_assert(ClassLayout::max_slots <= 1 << 9);

  Edge() = default;
  Edge(std::size_t slot, Branch child)
      : bits_(std::uint64_t{slot} << 55 |
              std::uint64_t{static_cast<std::uint16_t>(child.bound)} << 32 | child.node.bits()) {}

  std::size_t slot() const { return static_cast<std::size_t>(bits_ >> 55); }
  TermNode node() const { return TermNode(static_cast<std::uint32_t>(bits_)); }
  Bound bound() const { return static_cast<Bound>(bits_ >> 32); }
  Branch child() const { return {node(), bound()}; }

  Edge with_bound(Bound bound) const {
    return Edge((bits_ & ~(std::uint64_t{0xFFFF} << 32)) | static_cast<std::uint64_t>(bound) << 32);
  }

  // The first edge of a list has the number of its edges.
  std::size_t count() const { return bits_ >> 48 & 127; }
  void set_count(std::size_t count) {
    bits_ = (bits_ & ~(std::uint64_t{127} << 48)) | std::uint64_t{count} << 48;
  }

 private:
  explicit Edge(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_;
};

// A branch for each slot. The bounds lie together, to be added in blocks, and the nodes lie
// backwards before them.
struct TermRow {
  static constexpr std::size_t bytes_a_slot = sizeof(TermNode) + sizeof(Bound);

  TermNode& node(std::size_t slot) const {
    return *(reinterpret_cast<TermNode*>(bounds) - 1 - slot);
  }
  void* start(std::size_t width) const { return &node(width - 1); }
  Branch operator[](std::size_t slot) const { return {node(slot), bounds[slot]}; }
  void set(std::size_t slot, Branch child) const {
    node(slot) = child.node;
    bounds[slot] = child.bound;
  }

  Bound* bounds;
};

// Terms, in a tree by their slots. A node's bound is the sum, over the levels, of the greatest
// bound among that level's edges: a board has only one face there. Nodes never change, so trees may
// share them.
//
// A node's edges are below its width, which is the first slot of the level that leads to it. A few
// edges make a list, in the order of their slots, and many a row.
class TermTree {
 public:
  TermTree(const ClassLayout& class_layout, Arena& room) : layout(class_layout), arena(room) {}

  Edge edge_of_chain(Branch chain) const {
    const ClassLayout::Split first = layout.split(chain.node.key());
    return {first.slot, {{TermNode::chain, first.rest}, chain.bound}};
  }
  std::span<const Edge> list(TermNode node) const {
    const Edge* const first = arena.at<Edge>(node.place());
    return {first, first->count()};
  }
  TermRow row(TermNode node) const { return {arena.at<Bound>(node.place())}; }
  void prefetch_node(TermNode node) const { prefetch(arena.at<Edge>(node.placed().place())); }

  // A node with these edges and then `more`. There is at least one. Throws OutOfRoom.
  Branch make_node(std::span<const Edge> edges, std::size_t width,
                   std::span<const Edge> more = {}) {
    const std::size_t count = edges.size() + more.size();
    if (suits_row(count, width)) return make_row(edges, more, width);
    const Arena::Place place = arena.take(count);
    Edge* const first = arena.at<Edge>(place);
    Edge* out = first;
    int sum = 0;
    int greatest = 0;  // In the level so far.
    std::size_t level = 0;
    const auto add = [&](Edge edge) {
      *out++ = edge;
      const std::size_t own = layout.width_after(edge.slot());
      const int before = greatest & -static_cast<int>(own == level);
      greatest = std::max<int>(before, edge.bound());
      sum += greatest - before;
      level = own;
    };
    for (const Edge edge : edges) add(edge);
    for (const Edge edge : more) add(edge);
    first->set_count(count);
    return {{TermNode::list, place}, capped(sum)};
  }
  // It is left unwritten. Throws OutOfRoom.
  TermNode new_row(std::size_t width);
  Bound bound_of(TermRow row, std::size_t width) const;

  const ClassLayout& layout;
  Arena& arena;

 private:
  // A row takes more memory, but is much quicker to add up and to copy.
  static bool suits_row(std::size_t count, std::size_t width) {
    return count >= 12 && (count * 7 >= width || count > Edge::max_count);
  }
  Branch make_row(std::span<const Edge> edges, std::span<const Edge> more, std::size_t width);
};

}  // namespace boggle::detail
