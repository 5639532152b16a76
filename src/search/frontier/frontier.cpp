#include "search/frontier/frontier.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <numeric>
#include <utility>

#include "base/prefetch.hpp"
#include "search/frontier/trace.hpp"

namespace boggle::detail {

bool Frontier::search(std::span<const Grid> grids, const Request& request, std::uint64_t budget) {
  assert(!grids.empty() && grids.size() <= max_grids);
  // Clearing here, not at the end, also covers a search that an exception cut short.
  std::uint16_t* const found_in = found_in_.data();
  if (std::exchange(every_path_, request.every_path)) hit_count_ = 0;
#pragma GCC unroll 4
  for (const Spot hit : hits()) found_in[hit.node] = 0;
  hit_count_ = 0;
  size_ = 0;

  if (found_in_.size() < request.trie.nodes.size()) found_in_.resize(request.trie.nodes.size());
  layout_.lay(request.trie, request.lexicon.alphabet, grids);
  push_starts(layout_.starts());
  push_extra_states();

  states_ = 0;
  extra_states_ = 0;
  for (unsigned chunks = 1; size_ > 0 && cost() < budget; ++chunks) {
    if (chunks % 256 == 0 && request.control.stopped()) break;
    advance();
  }
  return size_ == 0;
}

std::vector<WordId> Frontier::confirm_hits(const Grid& grid, const Request& request,
                                           Findings& findings) const {
  const Lexicon& lexicon = request.lexicon;
  std::vector<WordId> unsure;
  std::u32string letters;
  Path path;
  findings.found.reserve(hit_count_);
  if (request.paths) {
    // A word's text is three cache misses away. In these short loops, the words' misses overlap.
    for (const Spot hit : hits()) prefetch(&lexicon.entries[request.trie.word_at[hit.node]]);
    for (const Spot hit : hits()) {
      prefetch(lexicon.symbols(request.trie.word_at[hit.node]).data());
      prefetch(lexicon.spellings(request.trie.word_at[hit.node]).data());
    }
  }
  for (const Spot hit : hits()) {
    const WordId word = request.trie.word_at[hit.node];
    if (request.known != nullptr && (*request.known)[word]) continue;
    bool found = !request.through;
    if (found && (request.paths || !layout_.vouches_for(lexicon.symbols(word)))) {
      lexicon.alphabet.decode(lexicon.symbols(word), letters);
      found = trace_back(grid, letters, layout_.cell_of(hit.place), path);
    }
    if (found) {
      findings.found.push_back({word, request.paths ? path : Path()});
    } else {
      unsure.push_back(word);
    }
  }
  return unsure;
}

void Frontier::push_starts(std::span<const Spot> starts) {
  make_room(starts.size());
  if (starts.size() <= 64 * max_grids) {
    std::copy(starts.begin(), starts.end(), &spots_[size_]);
  } else {
    // One first letter at a time keeps a large grid's search within a part of the trie that fits
    // the cache.
    std::array<std::size_t, symbol_count + 1> next{};
    const NodeId first = layout_.nodes()[Trie::root].first_child;
    for (const Spot start : starts) ++next[start.node - first + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const Spot start : starts) spots_[size_ + next[start.node - first]++] = start;
  }
  std::fill_n(&free_[size_], starts.size(), ~Slots{0});
  size_ += starts.size();
}

void Frontier::push_extra_states() {
  std::vector<State>& extra = layout_.extra_states();
  make_room(extra.size());
  for (const State& state : extra) {
    spots_[size_] = state.spot;
    free_[size_++] = state.free;
  }
  extra_states_ += extra.size();
  extra.clear();
}

// And for one more chunk's successors.
void Frontier::make_room(std::size_t states) {
  const std::size_t needed = size_ + states + 8 * chunk_size + vector_slack;
  if (spots_.size() >= needed) return;
  spots_.resize(needed + needed / 2);
  free_.resize(spots_.size());
}

void Frontier::advance() {
  if (hits_.size() < hit_count_ + chunk_size + vector_slack) {
    hits_.resize(2 * hit_count_ + chunk_size + vector_slack);
  }
  const std::size_t count = std::min(size_, chunk_size);
  KernelOutput out{&spots_[size_ - count], &free_[size_ - count], &hits_[hit_count_]};
  if (every_path_) {
    if (hit_free_.size() < hits_.size()) hit_free_.resize(hits_.size());
    out.hit_free = &hit_free_[hit_count_];
  }
  kernel_(layout_, count, out);
  states_ += count;
  size_ = static_cast<std::size_t>(out.spots - spots_.data());
  if (every_path_) {
    hit_count_ = static_cast<std::size_t>(out.hits - hits_.data());
  } else {
    keep_new_hits(out.hits);
  }
  push_extra_states();
}

void Frontier::keep_new_hits(const Spot* end) {
  const unsigned shift = layout_.grid_shift();
  std::uint16_t* const found_in = found_in_.data();
  Spot* kept = &hits_[hit_count_];
#pragma GCC unroll 4
  for (const Spot* next = kept; next != end; ++next) {
    const unsigned grid = 1U << (next->place >> shift);
    std::uint16_t& grids = found_in[next->node];
    const bool is_new = (grids & grid) == 0;
    grids = static_cast<std::uint16_t>(grids | grid);
    std::memmove(kept, next, sizeof(Spot));
    kept += is_new;
  }
  hit_count_ = static_cast<std::size_t>(kept - hits_.data());
}

}  // namespace boggle::detail
