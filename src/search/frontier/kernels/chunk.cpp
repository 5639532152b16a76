#include "search/frontier/kernels/chunk.hpp"

#include <cassert>

namespace boggle::detail {

void advance(Kernel kernel, Layout& layout, States states, std::size_t count, KernelOutput& out) {
  assert(count <= Chunk::capacity);
  for (std::size_t i = count; i % 8 != 0; ++i) states.set(i, {{0, Trie::dead_end}, 0});
  Chunk chunk(layout, states, count, out);
  for (std::size_t first = 0; first < Chunk::lead && first < count; first += 8) {
    chunk.load_nodes(layout.nodes(), states.spots, first);
    chunk.load_around(layout.around(), states.spots, first);
  }

  for (std::size_t first = 0; (first = kernel(chunk, first)) < count;) {
    Around detours = 0;
    for (unsigned i = 0; i < 8; ++i) detours |= (chunk.around[first + i] & detour_flag) << i;
    for (detours /= detour_flag; detours != 0; detours &= detours - 1) {
      const std::size_t i = first + static_cast<std::size_t>(std::countr_zero(detours));
      layout.take_detour(states.spots[i], states.free[i]);
      chunk.nodes[i] = layout.nodes()[states.spots[i].node];
      chunk.around[i] &= ~detour_flag;
    }
  }
}

}  // namespace boggle::detail
