#pragma once

#include "search/narrow/kernels/narrow_chunk.hpp"

namespace boggle::detail {

// What a state's moves depend on, besides the symbols around it.
struct alignas(8) Openings {
  std::uint32_t mask;
  std::uint32_t window;
};

// For kernels whose vectors cannot shift each lane by its own count: all of the first pass but
// `open`, one state at a time. Each hit is written and then kept or not, so that no branch depends
// on the data.
[[gnu::always_inline]] inline void load_parents(NarrowChunk& chunk, Parents& parents,
                                                NarrowChunk::Column<Openings>& openings) {
  constexpr int index_bits = DirectTrie::index_bits;
  constexpr Head index_mask = DirectTrie::index_mask;
  const DirectTrie::Entry* const trie = chunk.layout.entries();
  const std::uint64_t* const by_place = chunk.layout.around();
  const std::uint32_t cell_mask = chunk.layout.shape().cell_mask();
  const std::uint32_t own_bit = chunk.layout.shape().own_bit;
  const NarrowStates states = chunk.states;
  const std::size_t count = chunk.count + chunk.count % 2;

  // In a short loop of their own, more of these loads overlap.
  NarrowChunk::Column<DirectTrie::Entry> entries;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; ++i) entries[i] = trie[states.heads[i] & index_mask];

  Head* hits = chunk.hits;
#pragma GCC unroll 2
  for (std::size_t i = 0; i < count; ++i) {
    const Head head = states.heads[i];
    const std::uint32_t free = states.free[i];
    const std::uint32_t place = head >> index_bits;
    const std::uint32_t cell = place & cell_mask;
    const auto [mask, link] = entries[i];
    openings[i] = {mask, free >> cell};
    parents.around[i] = by_place[place];
    parents.bases[i] = place << index_bits | (link & index_mask);
    parents.still_free[i] = free & ~(own_bit << cell);
    *hits = (head ^ cell << index_bits) | (link & ~index_mask);
    hits += mask / Node::word_bit;
  }
  chunk.hits = hits;
}

}  // namespace boggle::detail
