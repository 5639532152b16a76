#include "prove/class_search.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "prove/tree_merger.hpp"

namespace boggle::detail {
namespace {

// Copies whole batches, so that most calls take the same jumps. Returns the end of the copy.
Edge* copy_edges(std::span<const Edge> edges, Edge* out) {
  constexpr std::size_t batch = Arena::overrun / sizeof(Edge);
  std::size_t done = 0;
  do {
    std::memcpy(out + done, edges.data() + done, batch * sizeof(Edge));
  } while ((done += batch) < edges.size());
  return out + edges.size();
}

// Fixing a face opens the nodes that waited in its slot, and their children wait in later levels.
// The bound is the sum, over the levels, of the greatest total that waits in a slot.
class ClassSearch {
 public:
  ClassSearch(TermTree& tree, Bound threshold, Watch& watch, const ReachBoard& reach)
      : layout_(tree.layout),
        tree_(tree),
        merger_(tree, watch),
        most_opened_(
            std::clamp<std::size_t>(tree.arena.bytes() / arena_bytes_an_opened_node, 32, 512)),
        threshold_(threshold),
        watch_(watch),
        reach_(reach),
        frames_(layout_.levels.size() + 1),
        places_(layout_.levels.size()) {}

  void run(Branch root) {
    const Frame empty{};
    make_room(empty);
    open({&root, 1}, empty, layout_.slots, frames_[0]);
    link_edges(empty, layout_.slots, frames_[0]);
    branch(0, bound_of(frames_[0], 0));
  }

 private:
  // The total of a face whose boards are all below the threshold, or mirror images. So its nodes
  // may be dropped, and if so much is added that it is tried after all, that only costs time.
  static constexpr Bound refuted = std::numeric_limits<Bound>::min();

  // These only trade time, and were found by trial.
  static constexpr std::size_t arena_bytes_an_opened_node = 20'000;
  static constexpr std::size_t levels_below_a_merge = 3;
  // A merge pays if the bound is this many tenths of the threshold.
  static constexpr int tenths_to_merge = 21;
  static constexpr int tenths_to_merge_for_few = 28;

  // What waits in the slots from one level on: the children of some of `rows_`, and in each slot a
  // linked list of `edges_`.
  struct Frame {
    std::array<Bound, ClassLayout::max_slots> totals;
    std::array<Bound, BoardSpace::max_free_cells> greatest;   // By level.
    std::array<std::uint32_t, ClassLayout::max_slots> links;  // An index from 1, or 0 for none.
    std::size_t rows_begin;
    std::size_t rows_end;
    std::size_t edges_end;
    std::size_t opened;  // Since the last merge. No slot has more nodes.
  };

  // For opening any slot of the frame, or merging them all: those loops check nothing. They write
  // one node past their last, a node has at most `max_count` edges, and a merge makes one a slot.
  void make_room(const Frame& frame) {
    const auto grow = [](std::size_t size, auto&... vectors) {
      ((vectors.size() < size ? vectors.resize(2 * size) : void()), ...);
    };
    const std::size_t nodes = frame.opened + 2;
    grow(frame.edges_end + nodes * Edge::max_count + layout_.slots, edges_, links_);
    grow(frame.rows_end + nodes, rows_, waiting_, lists_, chains_);
  }

  std::span<Branch> waiting_in(const Frame& frame, std::size_t slot) {
    Branch* end = waiting_.data();
    for (std::size_t i = frame.rows_begin; i < frame.rows_end; ++i) {
      *end = rows_[i][slot];
      end += rows_[i].bounds[slot] != 0 ? 1 : 0;
    }
    for (std::uint32_t link = frame.links[slot]; link != 0; link = links_[link - 1])
      *end++ = edges_[link - 1].child();
    return {waiting_.data(), end};
  }

  // Gives `next` all but its links. The nodes are first sorted by form, which spares the loops a
  // branch that could not be predicted.
  void open(std::span<const Branch> nodes, const Frame& frame, std::size_t width, Frame& next) {
    watch_.step(nodes.size() + 1);
    TermRow* const rows = &rows_[frame.rows_end];
    TermRow* rows_end = rows;
    TermNode* lists_end = lists_.data();
    Branch* chains_end = chains_.data();
    for (const Branch& branch : nodes) {
      const TermNode node = branch.node;
      tree_.prefetch_node(node);
      *rows_end = tree_.row(node.placed());
      *lists_end = node;
      *chains_end = branch;
      rows_end += node.form() == TermNode::row ? 1 : 0;
      lists_end += node.form() == TermNode::list ? 1 : 0;
      chains_end += node.form() == TermNode::chain ? 1 : 0;
    }

    std::copy_n(frame.totals.begin(), width, next.totals.begin());
    for (const TermRow row : std::span(rows, rows_end))
      add_bounds(next.totals.data(), row.bounds, width);
    Edge* const edges = &edges_[frame.edges_end];
    Edge* edges_end = edges;
    for (const Branch chain : std::span(chains_.data(), chains_end))
      *edges_end++ = tree_.edge_of_chain(chain);
    for (const TermNode list : std::span(lists_.data(), lists_end))
      edges_end = copy_edges(tree_.list(list), edges_end);
    for (const Edge edge : std::span(edges, edges_end))
      next.totals[edge.slot()] = capped(next.totals[edge.slot()] + edge.bound());

    next.rows_begin = frame.rows_begin;
    next.rows_end = frame.rows_end + static_cast<std::size_t>(rows_end - rows);
    next.edges_end = frame.edges_end + static_cast<std::size_t>(edges_end - edges);
    next.opened = frame.opened + nodes.size();
  }

  void link_edges(const Frame& frame, std::size_t width, Frame& next) {
    std::copy_n(frame.links.begin(), width, next.links.begin());
    for (std::size_t i = frame.edges_end; i < next.edges_end; ++i)
      links_[i] = std::exchange(next.links[edges_[i].slot()], static_cast<std::uint32_t>(i + 1));
    make_room(next);
  }

  int bound_of(Frame& frame, std::size_t from) const {
    int bound = frame.totals[ClassLayout::points_slot];
    for (std::size_t level = from; level < layout_.levels.size(); ++level) {
      const ClassLayout::Level& own = layout_.levels[level];
      bound += frame.greatest[level] = greatest_of(&frame.totals[own.first_slot], own.padded());
    }
    return bound;
  }

  void refute_weak_faces(Frame& frame, std::size_t from, int bound) const {
    for (std::size_t level = from; level < layout_.levels.size(); ++level) {
      const int least = frame.greatest[level] - (bound - threshold_);
      if (least <= 0) continue;
      const ClassLayout::Level& own = layout_.levels[level];
      for (Bound& total : std::span(frame.totals).subspan(own.first_slot, own.padded()))
        total = total < static_cast<Bound>(least) ? refuted : total;
    }
  }

  void refute_mirror_images(Frame& frame, std::uint32_t followers, std::size_t place) const {
    for (; followers != 0; followers &= followers - 1) {
      const auto level = static_cast<std::size_t>(std::countr_zero(followers));
      std::fill_n(&frame.totals[layout_.levels[level].first_slot], place, refuted);
    }
  }

  // Merging a slot's nodes tightens its total, and all below it.
  void merge_slots(Frame& frame, std::size_t from, int bound) {
    const bool is_full = frame.opened > most_opened_;
    std::size_t most_waiting = 1;
    for (std::size_t level = from; level < layout_.levels.size(); ++level) {
      const ClassLayout::Level& own = layout_.levels[level];
      for (std::size_t slot = own.first_slot; slot < own.first_slot + own.faces; ++slot) {
        std::span<Branch> waiting = waiting_in(frame, slot);
        frame.links[slot] = 0;
        if (waiting.empty() || frame.totals[slot] < 0) continue;
        if (is_full ||
            is_worth_merging(level - from, bound - frame.greatest[level] + frame.totals[slot])) {
          waiting[0] = merger_.merge(waiting, slot);
          waiting = waiting.first(1);
          frame.totals[slot] = waiting[0].bound;
        }
        most_waiting = std::max(most_waiting, waiting.size());
        for (const Branch branch : waiting) {
          edges_[frame.edges_end] = {slot, branch};
          links_[frame.edges_end] = frame.links[slot];
          frame.links[slot] = static_cast<std::uint32_t>(++frame.edges_end);
        }
        make_room(frame);
      }
    }
    frame.rows_begin = frame.rows_end;
    frame.opened = most_waiting;
  }

  void branch(std::size_t level, int bound) {
    if (level == layout_.levels.size()) {
      threshold_ = reach_(places_);
      return watch_.step(100);
    }
    const ClassLayout::Level& own = layout_.levels[level];
    const Frame& frame = frames_[level];
    Frame& next = frames_[level + 1];
    for (std::size_t place = 0; place < own.faces; ++place) {
      const std::size_t slot = own.first_slot + place;
      if (frame.totals[slot] < 0 || bound - frame.greatest[level] + frame.totals[slot] < threshold_)
        continue;
      open(waiting_in(frame, slot), frame, own.first_slot, next);
      refute_mirror_images(next, own.followers, place);
      int reached = bound_of(next, level + 1);
      if (reached < threshold_) continue;

      refute_weak_faces(next, level + 1, reached);
      link_edges(frame, own.first_slot, next);
      const std::size_t mark = tree_.arena.mark();
      if (next.opened > most_opened_ || may_merge(level + 1, reached)) {
        merge_slots(next, level + 1, reached);
        reached = bound_of(next, level + 1);
      }
      places_[level] = place;
      if (reached >= threshold_) branch(level + 1, reached);
      tree_.arena.release(mark);
    }
  }

  // A merge costs much, and pays only if a long search lies below.
  bool may_merge(std::size_t from, int bound) const {
    return from + levels_below_a_merge < layout_.levels.size() &&
           10 * bound > tenths_to_merge * threshold_;
  }

  // `bound` is that with the slot's face. The more levels come before the slot's, the more branches
  // share its merge. A slot of the next level has only one, which can decide for itself.
  bool is_worth_merging(std::size_t levels_before, int bound) const {
    return levels_before > 0 &&
           10 * bound >
               (levels_before == 1 ? tenths_to_merge_for_few : tenths_to_merge) * threshold_;
  }

  const ClassLayout& layout_;
  TermTree& tree_;
  TreeMerger merger_;
  // Past this many, all slots are merged. That keeps the stacks small beside the arena.
  std::size_t most_opened_;
  int threshold_;
  Watch& watch_;
  const ReachBoard& reach_;
  std::vector<Frame> frames_;
  std::vector<std::size_t> places_;
  // Stacks, of which each frame has a start.
  std::vector<TermRow> rows_;
  std::vector<Edge> edges_;
  std::vector<std::uint32_t> links_;  // From each edge to the next in its slot.
  // For one slot at a time.
  std::vector<Branch> waiting_;
  std::vector<TermNode> lists_;
  std::vector<Branch> chains_;
};

}  // namespace

void search_class(TermTree& tree, Branch root, Bound threshold, Watch& watch,
                  const ReachBoard& reach) {
  if (root.bound >= threshold) ClassSearch(tree, threshold, watch, reach).run(root);
}

}  // namespace boggle::detail
