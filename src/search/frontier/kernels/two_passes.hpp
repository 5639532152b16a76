#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <span>

#include "search/frontier/kernels/chunk.hpp"

// For kernels whose vectors are too narrow to make children in. No branch depends on the data.
namespace boggle::detail {

// Lists the open moves through a table, and then writes a child for each.
[[gnu::always_inline]] inline void make_children_one_by_one(Chunk& chunk) {
  std::array<std::uint16_t, 8 * Chunk::capacity + 8> moves;  // 8 * state + direction.
  std::uint16_t* end = moves.data();
#pragma GCC unroll 4
  for (std::size_t i = 0; i < chunk.count; ++i) end = list_moves(i, chunk.open[i], end);

  std::array<std::uint64_t, 8> steps{};  // To be added to a whole Spot.
  for (std::size_t i = 0; i < 8; ++i)
    steps[i] = static_cast<std::uint64_t>(static_cast<std::int32_t>(chunk.layout.steps()[i]));
  const auto* const symbols = reinterpret_cast<const std::uint8_t*>(chunk.around.data());
  States next = chunk.out.next;
#pragma GCC unroll 4
  for (const std::size_t move : std::span(moves.data(), end)) {
    const std::size_t from = move / 8;
    const std::uint64_t step = steps[move % 8];
    const auto rank = std::popcount(chunk.nodes[from].mask & ~(~0U << symbols[move]));
    std::uint64_t child = 0;
    std::memcpy(&child, &chunk.bases[from], sizeof child);
    child += step + (static_cast<std::uint64_t>(rank) << 32);
    std::memcpy(next.spots++, &child, sizeof child);
    *next.free++ = seen_after(static_cast<Place>(step), chunk.still_free[from]);
  }
  chunk.out.next = next;
}

// A whole kernel, but for prepare(first), which sets `open`, `bases` and `still_free` for eight
// states.
template <class Prepare>
[[gnu::always_inline]] inline std::size_t advance_in_two_passes(Chunk& chunk, std::size_t first,
                                                                Prepare prepare) {
  const Node* const trie = chunk.layout.nodes();
  const Around* const by_place = chunk.layout.around();
  const States states = chunk.states;
  const std::size_t count = chunk.count;
  States hits = chunk.out.hits;
  // Each item is stored, and kept only if its state ends a word.
  const auto keep_hits = [&](const auto* items, auto*& kept) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < 8; ++i) {
      *kept = items[first + i];
      kept += chunk.nodes[first + i].is_word();
    }
  };
  for (; first < count; first += 8) {
    Around flags = 0;
    for (std::size_t i = 0; i < 8; ++i) flags |= chunk.around[first + i];
    if ((flags & detour_flag) != 0) break;
    if (first + Chunk::lead < count) {
      chunk.load_nodes(trie, states.spots, first + Chunk::lead);
      chunk.load_around(by_place, states.spots, first + Chunk::lead);
    }
    keep_hits(states.spots, hits.spots);
    if (hits.free != nullptr) keep_hits(states.free, hits.free);
    prepare(first);
  }
  chunk.out.hits = hits;
  if (first >= count) make_children_one_by_one(chunk);
  return first;
}

}  // namespace boggle::detail
