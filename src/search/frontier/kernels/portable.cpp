#include "search/frontier/kernels/chunk.hpp"

namespace boggle::detail {
namespace {

// A bit for each of the `directions` whose slot is free.
unsigned free_directions(Slots free) {
  const Slots near = seen_after(0U - 9, free);
  return static_cast<unsigned>((near & 7) | (near >> 5 & 8) | (near >> 12 & 0x70) |
                               (near >> 3 & 0x80));
}

}  // namespace

// No branch depends on the data: a hit is always stored, and counted only if it is one.
std::size_t advance_portable(Chunk& chunk, std::size_t first) {
  const Node* const trie = chunk.layout.nodes();
  const Around* const by_place = chunk.layout.around();
  const States states = chunk.states;
  const std::size_t count = chunk.count;
  const Slots forgotten = chunk.layout.forgotten();
  const auto* const symbols = reinterpret_cast<const std::uint8_t*>(chunk.around.data());

  States hits = chunk.out.hits;
  for (; first < count; first += 8) {
    Around flags = 0;
    for (std::size_t i = 0; i < 8; ++i) flags |= chunk.around[first + i];
    if ((flags & detour_flag) != 0) break;
    if (first + Chunk::lead < count) {
      chunk.load_nodes(trie, states.spots, first + Chunk::lead);
      chunk.load_around(by_place, states.spots, first + Chunk::lead);
    }
    for (std::size_t i = first; i < first + 8; ++i) {
      const Node node = chunk.nodes[i];
      const auto [spot, free] = states.get(i);
      *hits.spots = spot;
      hits.spots += node.is_word();
      if (hits.free != nullptr) {
        *hits.free = free;
        hits.free += node.is_word();
      }

      unsigned open = 0;
      for (std::size_t direction = 8; direction-- > 0;) {
        open = 2 * open + (node.mask >> symbols[8 * i + direction] & 1);
      }
      chunk.open[i] = static_cast<std::uint8_t>(open & free_directions(free));
      chunk.bases[i] = {spot.place, node.first_child};
      chunk.still_free[i] = after_leaving(free, forgotten);
    }
  }
  chunk.out.hits = hits;
  if (first >= count) chunk.make_children();
  return first;
}

}  // namespace boggle::detail
