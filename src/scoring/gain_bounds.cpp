#include "scoring/gain_bounds.hpp"

namespace boggle::detail {

GainBounds::GainBounds(const WordGraph& graph, std::span<const Gain> own, bool needs_first,
                       const Control& control)
    : graph_(graph),
      own_(own),
      needs_first_(needs_first),
      control_(control),
      bit_(area(graph.grid().size)) {}

void GainBounds::track(std::span<const std::uint32_t> cells) {
  // Those of lost vertices stay in the pool, until it is worth starting over to keep it in cache.
  const bool is_littered = ranges_.size() > 8192 + 32 * graph_.vertices().size();
  if (is_littered || !std::equal(cells.begin(), cells.end(), tracked_.begin(), tracked_.end())) {
    for (const std::uint32_t cell : tracked_) bit_[cell] = 0;
    tracked_.assign(cells.begin(), cells.end());
    for (std::size_t i = 0; i < cells.size(); ++i) bit_[cells[i]] = Tracked{1} << i;
    kept_ = 0;
    ranges_.clear();
    pool_.clear();
  }
  first_range_.resize(kept_);
  first_range_.resize(kept_ = graph_.vertices().size(), unknown);
}

GainBounds::Range GainBounds::work_out(std::uint32_t vertex, Tracked used) {
  was_stopped_ = was_stopped_ || (++worked_out_ % 4096 == 0 && control_.stopped());
  if (was_stopped_) return {};
  if (first_range_[vertex] == unknown) {
    first_range_[vertex] = static_cast<std::uint32_t>(ranges_.size());
    for (std::size_t i = std::size_t{1} << tracked_.size(); i > 0; --i)
      ranges_.push_back({unknown, unknown});
  }
  const std::size_t key = first_range_[vertex] + used;
  const WordGraph::Vertex& here = graph_.vertices()[vertex];
  if ((used & bit_of(here)) != 0) return ranges_[key] = {};

  used |= bit_of(here);
  const auto following = graph_.after(here);
  for (const std::uint32_t next : following) gains_from(next, used);
  const std::size_t first = pool_.size();
  if (following.empty() && (!needs_first_ || (used & 1) != 0)) pool_.emplace_back();
  for (const std::uint32_t next : following) {
    const Range rest = gains_from(next, used);
    for (std::uint32_t i = rest.begin; i < rest.end; ++i) add_unless_beaten(pool_[i], first);
  }
  for (Gain& gain : std::span(pool_).subspan(first)) gain = own_[here.spot] + gain;
  return ranges_[key] = {static_cast<std::uint32_t>(first),
                         static_cast<std::uint32_t>(pool_.size())};
}

// To those at the end of the pool, from `first`.
inline void GainBounds::add_unless_beaten(Gain gain, std::size_t first) {
  if (pool_.size() == first + 1 && pool_[first].factor == gain.factor) {
    pool_[first].sum = std::max(pool_[first].sum, gain.sum);
    return;
  }
  const auto beats = [](Gain a, Gain b) { return a.sum >= b.sum && a.factor >= b.factor; };
  for (std::size_t i = pool_.size(); i-- > first;) {
    if (beats(pool_[i], gain)) return;
    if (!beats(gain, pool_[i])) continue;
    pool_[i] = pool_.back();
    pool_.pop_back();
  }
  pool_.push_back(gain);
}

}  // namespace boggle::detail
