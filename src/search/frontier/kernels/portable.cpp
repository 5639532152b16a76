#include "search/frontier/kernels/two_passes.hpp"

namespace boggle::detail {
namespace {

// A bit for each of the `directions` whose slot is free.
unsigned free_directions(Slots free) {
  const Slots near = seen_after(0U - 9, free);
  return static_cast<unsigned>((near & 7) | (near >> 5 & 8) | (near >> 12 & 0x70) |
                               (near >> 3 & 0x80));
}

}  // namespace

std::size_t advance_portable(Chunk& chunk, std::size_t first) {
  const States states = chunk.states;
  const Slots forgotten = chunk.layout.forgotten();
  const auto* const symbols = reinterpret_cast<const std::uint8_t*>(chunk.around.data());
  return advance_in_two_passes(chunk, first, [&](std::size_t eight) {
    for (std::size_t i = eight; i < eight + 8; ++i) {
      const Node node = chunk.nodes[i];
      const auto [spot, free] = states.get(i);
      unsigned open = 0;
      for (std::size_t direction = 8; direction-- > 0;)
        open = 2 * open + (node.mask >> symbols[8 * i + direction] & 1);
      chunk.open[i] = static_cast<std::uint8_t>(open & free_directions(free));
      chunk.bases[i] = {spot.place, node.first_child};
      chunk.still_free[i] = after_leaving(free, forgotten);
    }
  });
}

}  // namespace boggle::detail
