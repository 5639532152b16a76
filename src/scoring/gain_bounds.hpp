#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "scoring/prices.hpp"
#include "search/paths/word_graph.hpp"

namespace boggle::detail {

// The most that the rest of a word could gain, if its path might reuse all cells but a few tracked
// ones. Bounds are worked out when asked for, and last as long as the graph keeps their vertices.
class GainBounds {
 public:
  using Tracked = std::uint32_t;  // A bit for each tracked cell.

  // `own` is by spot. With `needs_first`, a path must use the first tracked cell. All must outlive
  // it.
  GainBounds(const WordGraph& graph, std::span<const Gain> own, bool needs_first,
             const Control& control);

  // After each word is laid: only so many of the first vertices are as they were.
  void keep(std::size_t vertices) { kept_ = std::min(kept_, vertices); }
  // Before it is used for a word.
  void track(std::span<const std::uint32_t> cells);

  Tracked bit_of(const WordGraph::Vertex& vertex) const { return bit_[vertex.step.cell]; }
  // The worth of a path that has this gain and has used these cells, and goes on by the vertex. -1
  // if it cannot.
  Points most(Gain gain, std::uint32_t vertex, Tracked used) {
    const Range rest = gains_from(vertex, used);
    Points bound = -1;
    for (std::uint32_t i = rest.begin; i < rest.end; ++i)
      bound = std::max(bound, (gain + pool_[i]).worth());
    return bound;
  }
  // By the control. No bound can then be trusted.
  bool was_stopped() const { return was_stopped_; }

 private:
  using Range = WordGraph::Range;
  static constexpr std::uint32_t unknown = ~std::uint32_t{0};

  Range gains_from(std::uint32_t vertex, Tracked used) {
    const std::uint32_t first = first_range_[vertex];
    return first != unknown && ranges_[first + used].begin != unknown ? ranges_[first + used]
                                                                      : work_out(vertex, used);
  }
  Range work_out(std::uint32_t vertex, Tracked used);
  void add_unless_beaten(Gain gain, std::size_t first);

  const WordGraph& graph_;
  std::span<const Gain> own_;
  bool needs_first_;
  const Control& control_;
  unsigned worked_out_ = 0;
  bool was_stopped_ = false;

  std::vector<std::uint32_t> tracked_;
  std::vector<Tracked> bit_;  // By cell.
  std::size_t kept_ = 0;
  // A vertex has a range of the pool for each set of tracked cells used before it: what the path
  // can gain from there, less gains that another beats on both counts.
  std::vector<std::uint32_t> first_range_;
  std::vector<Range> ranges_;
  std::vector<Gain> pool_;
};

}  // namespace boggle::detail
