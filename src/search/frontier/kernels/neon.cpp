#ifdef __aarch64__

#include <arm_neon.h>

#include "search/frontier/kernels/two_passes.hpp"

namespace boggle::detail {
namespace {

uint8x16_t load(const void* from) { return vld1q_u8(static_cast<const std::uint8_t*>(from)); }

void store(void* to, uint8x16_t bytes) { vst1q_u8(static_cast<std::uint8_t*>(to), bytes); }

uint8x16_t each(std::uint64_t lane) { return vreinterpretq_u8_u64(vdupq_n_u64(lane)); }

}  // namespace

// A vector holds two states, or their 16 neighbours as bytes.
std::size_t advance_neon(Chunk& chunk, std::size_t first) {
  const States states = chunk.states;
  const uint8x16_t lane_start = vcombine_u8(vdup_n_u8(0), vdup_n_u8(8));
  const uint8x16_t slot_bytes = vorrq_u8(each(neighbour_bytes), lane_start);
  const uint8x16_t bit_by_index = each(0x8040'2010'0804'0201);
  const uint8x16_t forgotten = each(chunk.layout.forgotten());

  // Gives each open direction its own bit.
  const auto prepare_two = [&](std::size_t i) {
    const uint8x16_t nodes = load(&chunk.nodes[i]);
    const uint8x16_t symbols = load(&chunk.around[i]);
    const uint8x16_t free = load(&states.free[i]);
    store(&chunk.bases[i], vbslq_u8(each(0xFFFF'FFFF), load(&states.spots[i]), nodes));
    store(&chunk.still_free[i], vbicq_u8(vorrq_u8(free, forgotten), each(1)));
    const uint8x16_t in_trie = vtstq_u8(vqtbl1q_u8(nodes, vsraq_n_u8(lane_start, symbols, 3)),
                                        vqtbl2q_u8({bit_by_index, bit_by_index}, symbols));
    const uint8x16_t is_free = vtstq_u8(vqtbl1q_u8(free, slot_bytes), each(neighbour_bits));
    return vandq_u8(vandq_u8(in_trie, is_free), bit_by_index);
  };
  return advance_in_two_passes(chunk, first, [&](std::size_t i) {
    const uint8x16_t halves = vpaddq_u8(vpaddq_u8(prepare_two(i), prepare_two(i + 2)),
                                        vpaddq_u8(prepare_two(i + 4), prepare_two(i + 6)));
    vst1_u8(&chunk.open[i], vget_low_u8(vpaddq_u8(halves, halves)));
  });
}

}  // namespace boggle::detail

#endif
