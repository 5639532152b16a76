#include "search/frontier/frontier.hpp"

#include <algorithm>
#include <utility>

#include "base/prefetch.hpp"
#include "search/frontier/kernels/chunk.hpp"
#include "search/frontier/trace.hpp"

namespace boggle::detail {

bool Frontier::search(const Grid& grid, const Request& request, std::uint64_t budget) {
  // Clearing here, not at the end, also covers a search that an exception cut short.
  std::uint8_t* const is_found = is_found_.data();
  for (const Spot hit : hits()) is_found[hit.node] = 0;
  hit_count_ = 0;

  if (is_found_.size() < request.trie.nodes.size()) extend(is_found_, request.trie.nodes.size());
  layout_.lay(request.trie, request.lexicon.alphabet, {&grid, 1}, stack_);
  push_extra_states();

  states_ = 0;
  extra_states_ = 0;
  for (unsigned chunks = 1; stack_.size() > 0 && cost() < budget; ++chunks) {
    if (chunks % 256 == 0 && request.control.stopped()) break;
    advance();
  }
  return stack_.size() == 0;
}

std::vector<WordId> Frontier::confirm_hits(const Grid& grid, const Request& request,
                                           Findings& findings) const {
  const Lexicon& lexicon = request.lexicon;
  std::vector<WordId> unsure;
  std::optional<Tracer> tracer;
  Path unwanted;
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
    if (request.knows(word) || lexicon.length(word) < request.shortest) continue;
    bool found = !request.through;
    Path path = request.spare_path();
    if (found && (request.paths || !layout_.vouches_for(lexicon.symbols(word)))) {
      if (!tracer) tracer.emplace(grid, lexicon.alphabet);
      found = tracer->trace(lexicon.symbols(word), layout_.cell_of(hit.place),
                            request.paths ? path : unwanted);
    }
    if (found) {
      findings.found.push_back({word, std::move(path)});
    } else {
      unsure.push_back(word);
    }
  }
  for (NodeId node = 0; stack_.size() > 0 && node < request.trie.nodes.size(); ++node) {
    if (!request.trie.nodes[node].is_word() || is_found_[node] != 0) continue;
    const WordId word = request.trie.word_at[node];
    if (!request.knows(word)) unsure.push_back(word);
  }
  return unsure;
}

void Frontier::push_extra_states() {
  std::vector<State>& extra = layout_.extra_states();
  stack_.make_room(extra.size());
  for (const State& state : extra) stack_.push(state);
  extra_states_ += extra.size();
  extra.clear();
}

void Frontier::advance() {
  if (hits_.size() < hit_count_ + chunk_size + StateList::slack) {
    hits_.resize(2 * hit_count_ + chunk_size + StateList::slack);
  }
  const std::size_t count = std::min(stack_.size(), chunk_size);
  stack_.set_size(stack_.size() - count);
  chunk_.make_room(chunk_size);
  std::copy_n(stack_.end().spots, count, chunk_.begin().spots);
  std::copy_n(stack_.end().free, count, chunk_.begin().free);
  stack_.make_room(8 * chunk_size);

  KernelOutput out{stack_.end(), {&hits_[hit_count_], nullptr}};
  detail::advance(kernel_, layout_, chunk_.begin(), count, out);
  states_ += count;
  stack_.set_end(out.next);
  keep_new_hits(out.hits.spots);
  push_extra_states();
}

void Frontier::keep_new_hits(const Spot* end) {
  std::uint8_t* const is_found = is_found_.data();
  Spot* kept = &hits_[hit_count_];
#pragma GCC unroll 4
  for (const Spot* next = kept; next != end; ++next) {
    const Spot hit = *next;
    *kept = hit;
    kept += 1 - std::exchange(is_found[hit.node], 1);
  }
  hit_count_ = static_cast<std::size_t>(kept - hits_.data());
}

}  // namespace boggle::detail
