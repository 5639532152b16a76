#include "prove/class_search.hpp"

#include <algorithm>
#include <limits>
#include <memory>

#include "base/prefetch.hpp"

namespace boggle::detail {
namespace {

// Fixing a face opens the nodes that waited in its slot, and their children wait in later slots.
// The bound is the sum, over the levels, of the greatest total that waits in a slot.
class ClassSearch {
 public:
  using Reach = std::function<std::uint32_t(const std::vector<std::size_t>&)>;

  ClassSearch(const ClassLayout& layout, TermTree& tree, std::uint32_t threshold, Watch& watch,
              const Reach& reach)
      : layout_(layout),
        tree_(tree),
        threshold_(static_cast<Bound>(threshold)),
        watch_(watch),
        reach_(reach),
        slots_(layout.points_slot + 1),
        frames_(layout.levels.size() + 1),
        waiting_(new std::uint32_t[slots_ * room_in_slot]),
        places_(layout.levels.size()) {}

  void run(std::uint32_t root) {
    Frame& frame = frames_[0];
    add_bounds({&root, 1}, frame);
    if (const Bound bound = bound_of(frame, 0); bound >= threshold_) {
      add_nodes({&root, 1}, frame);
      branch(0, bound);
    }
  }

 private:
  using Bound = std::int32_t;
  // The total of a face that cannot lead to the threshold. Nothing that is added makes it count.
  static constexpr Bound refuted = -(1 << 30);
  // Nodes are merged once this many have been opened. A level opens no more than all before it did,
  // and each adds at most one node to a slot.
  static constexpr std::size_t most_opened = 512;
  static constexpr std::size_t room_in_slot = (most_opened + 2) * BoardSpace::max_free_cells;

  // What waits in each slot from one level on.
  struct Frame {
    std::array<Bound, ClassLayout::max_slots> totals;
    std::array<std::uint16_t, ClassLayout::max_slots> begins;
    std::array<std::uint16_t, ClassLayout::max_slots> ends;
    std::array<Bound, BoardSpace::max_free_cells> greatest;  // By level.
    std::size_t opened;                                      // Since the last merge.
  };

  std::uint32_t* slot_at(std::size_t slot) { return &waiting_[slot * room_in_slot]; }

  std::span<const std::uint32_t> nodes_in(const Frame& frame, std::size_t slot) {
    return {slot_at(slot) + frame.begins[slot], slot_at(slot) + frame.ends[slot]};
  }

  template <class Visit>
  void for_each_edge(std::span<const std::uint32_t> nodes, Visit visit) const {
    for (const std::uint32_t node : nodes) {
      for (const TermTree::Edge* edge = tree_.edges(node);; ++edge) {
        visit(*edge);
        if (edge->is_last()) break;
      }
    }
  }

  void add_bounds(std::span<const std::uint32_t> nodes, Frame& frame) const {
    for (const std::uint32_t node : nodes) prefetch(tree_.edges(node));
    for_each_edge(nodes, [&](TermTree::Edge edge) { frame.totals[edge.slot()] += edge.bound; });
  }

  void add_nodes(std::span<const std::uint32_t> nodes, Frame& frame) {
    for_each_edge(nodes, [&](TermTree::Edge edge) {
      slot_at(edge.slot())[frame.ends[edge.slot()]++] = edge.node;
    });
    frame.ends[layout_.points_slot] = 0;
    frame.opened += nodes.size();
  }

  // Negative if some level has no face left.
  Bound bound_of(Frame& frame, std::size_t from) const {
    std::int64_t bound = frame.totals[layout_.points_slot];
    for (std::size_t level = from; level < layout_.levels.size(); ++level) {
      const ClassLayout::Level& own = layout_.levels[level];
      Bound greatest = refuted;
      for (std::size_t slot = own.first_slot; slot < own.end_slot; ++slot)
        greatest = std::max(greatest, frame.totals[slot]);
      bound += frame.greatest[level] = greatest;
    }
    return static_cast<Bound>(
        std::clamp<std::int64_t>(bound, -1, std::numeric_limits<Bound>::max()));
  }

  void refute_faces(Frame& frame, std::size_t from, Bound bound) const {
    for (std::size_t level = from; level < layout_.levels.size(); ++level) {
      const Bound least = frame.greatest[level] - (bound - threshold_);
      if (least <= 0) continue;
      const ClassLayout::Level& own = layout_.levels[level];
      for (std::size_t slot = own.first_slot; slot < own.end_slot; ++slot)
        frame.totals[slot] = frame.totals[slot] < least ? refuted : frame.totals[slot];
    }
  }

  // Leaves one node in each slot, which tightens its total.
  void merge_slots(Frame& frame, std::size_t first_slot) {
    for (std::size_t slot = first_slot; slot < layout_.points_slot; ++slot) {
      const auto nodes = nodes_in(frame, slot);
      if (frame.totals[slot] < 0) frame.begins[slot] = frame.ends[slot];
      if (nodes.size() < 2 || frame.totals[slot] < 0) continue;
      TermTree::Branch merged{nodes.back(), 0};
      for (std::size_t i = nodes.size() - 1; i-- > 0;) merged = tree_.merge(merged.node, nodes[i]);
      frame.begins[slot] = frame.ends[slot]++;
      slot_at(slot)[frame.begins[slot]] = merged.node;
      frame.totals[slot] = static_cast<Bound>(merged.bound);
    }
    frame.opened = 1;
  }

  void branch(std::size_t level, Bound bound) {
    if (level == layout_.levels.size()) {
      threshold_ = static_cast<Bound>(reach_(places_));
      return watch_.step(100);
    }
    const ClassLayout::Level& own = layout_.levels[level];
    const Frame& frame = frames_[level];
    Frame& next = frames_[level + 1];
    const auto copy_later = [&](const auto& from, auto& to) {
      std::copy(from.data() + own.end_slot, from.data() + slots_, to.data() + own.end_slot);
    };
    for (std::size_t slot = own.first_slot; slot < own.end_slot; ++slot) {
      if (frame.totals[slot] < 0 || bound - frame.greatest[level] + frame.totals[slot] < threshold_)
        continue;
      const auto nodes = nodes_in(frame, slot);
      watch_.step(nodes.size() + 1);
      copy_later(frame.totals, next.totals);
      add_bounds(nodes, next);
      Bound reached = bound_of(next, level + 1);
      if (reached < threshold_) continue;

      refute_faces(next, level + 1, reached);
      copy_later(frame.begins, next.begins);
      copy_later(frame.ends, next.ends);
      next.opened = frame.opened;
      add_nodes(nodes, next);
      const std::size_t mark = tree_.mark();
      if (next.opened > most_opened || is_worth_merging(level, reached)) {
        merge_slots(next, own.end_slot);
        reached = bound_of(next, level + 1);
      }
      places_[level] = slot - own.first_slot;
      if (reached >= threshold_) branch(level + 1, reached);
      tree_.release(mark);
    }
  }

  // A merge costs much, and pays only where a long search lies below.
  bool is_worth_merging(std::size_t level, Bound bound) const {
    return bound / 14 > threshold_ / 5 && level + 4 < layout_.levels.size();
  }

  const ClassLayout& layout_;
  TermTree& tree_;
  Bound threshold_;
  Watch& watch_;
  const Reach& reach_;
  std::size_t slots_;
  std::vector<Frame> frames_;
  std::unique_ptr<std::uint32_t[]> waiting_;  // NOLINT(modernize-avoid-c-arrays): left unwritten.
  std::vector<std::size_t> places_;
};

}  // namespace

void search_class(const ClassLayout& layout, TermTree& tree, TermTree::Branch root,
                  std::uint32_t threshold, Watch& watch,
                  const std::function<std::uint32_t(const std::vector<std::size_t>&)>& reach) {
  if (root.bound >= threshold) ClassSearch(layout, tree, threshold, watch, reach).run(root.node);
}

}  // namespace boggle::detail
