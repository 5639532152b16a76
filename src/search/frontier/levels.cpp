#include "search/frontier/levels.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "search/frontier/kernels/chunk.hpp"

namespace boggle::detail {

bool LevelSearch::search(std::span<const Grid> grids, const Request& request,
                         std::uint64_t budget) {
  assert(!grids.empty() && grids.size() <= max_grids && is_small(grids[0].size));
  trie_ = &request.trie;
  layout_.lay(request.trie, request.lexicon.alphabet, grids, next_);
  merge_extra_states();

  hits_.set_size(0);
  unread_.clear();
  states_ = 0;
  while (next_.size() > 0) {
    std::swap(level_, next_);
    next_.set_size(0);
    unread_.push_back(hits_.size());
    for (std::size_t first = 0; first < level_.size(); first += Chunk::capacity) {
      if (states_ >= budget || std::max(next_.size(), hits_.size()) > most_states) return false;
      advance(level_.begin() + first, std::min(Chunk::capacity, level_.size() - first),
              request.every_path);
    }
    hits_.push({end_of_level, 0});
    if (states_ > most_states && request.control.stopped()) return false;
  }
  return true;
}

void LevelSearch::advance(States states, std::size_t count, bool every_path) {
  next_.make_room(8 * count);
  hits_.make_room(count + 1);
  KernelOutput out{next_.end(), hits_.end()};
  if (!every_path) out.hits.free = nullptr;
  detail::advance(kernel_, layout_, states, count, out);
  states_ += count;
  next_.set_end(out.next);
  hits_.set_end(out.hits);
  merge_extra_states();
}

// They are sorted by grid too. Merging from the back moves only the states that must make way.
void LevelSearch::merge_extra_states() {
  std::vector<State>& extra = layout_.extra_states();
  if (extra.empty()) return;
  next_.make_room(extra.size());
  const States all = next_.begin();
  std::size_t unmoved = next_.size();
  next_.set_size(unmoved + extra.size());
  for (; !extra.empty(); extra.pop_back()) {
    const Place end_of_grid = extra.back().spot.place | 63;
    for (; unmoved > 0 && all.spots[unmoved - 1].place > end_of_grid; --unmoved)
      all.set(unmoved - 1 + extra.size(), all.get(unmoved - 1));
    all.set(unmoved - 1 + extra.size(), extra.back());
  }
}

std::uint16_t LevelSearch::next_question() {
  if (++question_ == 0 || found_by_.size() < trie_->nodes.size()) {
    found_by_.assign(trie_->nodes.size(), 0);
    question_ = 1;
  }
  return question_;
}

// A word has as many letters as tiles, unless its node lies deeper in the trie than that.
template <bool IsPlain, class OnHit>
void LevelSearch::read_hits(std::size_t grid, std::size_t shortest, std::uint32_t* by_length,
                            OnHit on_hit) {
  const std::uint16_t question = next_question();
  std::uint16_t* const found_by = found_by_.data();
  const Spot* const hits = hits_.begin().spots;
  const auto end_of_grid = static_cast<Place>(64 * (grid + 1));
  NodeId deeper = trie_->nodes[Trie::root].first_child;
  for (std::size_t level = IsPlain ? shortest - 1 : 0; level < unread_.size(); ++level) {
    const Spot* hit = hits + unread_[level];
    if constexpr (!IsPlain) {
      while (hit->place < 64 * grid) ++hit;
      if (deeper < trie_->nodes.size()) deeper = trie_->nodes[deeper].first_child;
    }
    std::uint32_t count = 0;
    for (; hit->place < end_of_grid; ++hit) {
      const NodeId node = hit->node;
      const std::uint32_t is_new = std::exchange(found_by[node], question) != question ? 1 : 0;
      on_hit(node, is_new);
      if (IsPlain || node < deeper) {
        count += is_new;
      } else {
        by_length[trie_->length_at[node]] += is_new;
      }
    }
    unread_[level] = static_cast<std::size_t>(hit - hits);
    by_length[level + 1] += count;
  }
}

void LevelSearch::count_words(std::size_t grid, std::size_t shortest, std::uint32_t* by_length) {
  assert(shortest >= 1);
  const auto ignore = [](NodeId, std::uint32_t) {};
  layout_.is_plain(grid) ? read_hits<true>(grid, shortest, by_length, ignore)
                         : read_hits<false>(grid, shortest, by_length, ignore);
}

// In two passes: a store whose address waited for `found_by_` would hold up the loads behind it.
std::span<const NodeId> LevelSearch::list_words(std::size_t grid, std::uint32_t* by_length) {
  if (words_.size() < hits_.size()) words_.resize(2 * hits_.size());
  NodeId* const words = words_.data();
  NodeId* end = words;
  static_assert(Trie::dead_end == 0);
  const auto list = [&](NodeId node, std::uint32_t is_new) { *end++ = node * is_new; };
  layout_.is_plain(grid) ? read_hits<true>(grid, 1, by_length, list)
                         : read_hits<false>(grid, 1, by_length, list);
  std::size_t count = 0;
  for (const NodeId node : std::span(words, end)) {
    words[count] = node;
    count += node != Trie::dead_end ? 1 : 0;
  }
  return {words, count};
}

}  // namespace boggle::detail
