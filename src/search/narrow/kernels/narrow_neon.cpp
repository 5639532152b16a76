#ifdef __aarch64__

#include <arm_neon.h>

#include <cstring>
#include <span>

#include "search/narrow/kernels/scalar_pass.hpp"

namespace boggle::detail {
namespace {

using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
using Fours [[gnu::vector_size(16)]] = std::uint32_t;
using Eights [[gnu::vector_size(16)]] = std::uint64_t;

Bytes two_lanes(std::uint64_t low, std::uint64_t high) {
  return reinterpret_cast<Bytes>(Eights{low, high});
}

Bytes bytes_at(const void* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

constexpr std::uint64_t bit_by_index = 0x8040'2010'0804'0201;

// It gives 0 for an index past the table.
Bytes look_up(Bytes table, Bytes indices) { return vqtbl1q_u8(table, indices); }

// A bit for each byte that is 0.
std::uint16_t zeros_of(Bytes bytes) {
  uint8x16_t bits = vceqzq_u8(bytes) & two_lanes(bit_by_index, bit_by_index);
  for (int i = 0; i < 3; ++i) bits = vpaddq_u8(bits, bits);
  return vgetq_lane_u16(vreinterpretq_u16_u8(bits), 0);
}

// A vector holds two states, or their 16 neighbours as bytes. A move needs one bit of one byte of
// the mask, and likewise of the window. Returns the number of states that have a move.
std::size_t list_live(const NarrowChunk& chunk, const NarrowChunk::Column<Openings>& openings,
                      Parents& parents, std::uint8_t* live) {
  const Bytes bits = two_lanes(bit_by_index, bit_by_index);
  const Bytes lane_start = two_lanes(0, 8 * each_byte);
  const Bytes slots =
      two_lanes(chunk.layout.shape().window_slots, chunk.layout.shape().window_slots);
  const Bytes slot_bytes = lane_start + (slots >> 3) + std::uint8_t{offsetof(Openings, window)};
  const Bytes slot_bits = look_up(bits, slots & 7);
  const std::size_t count = chunk.count;
  std::size_t listed = 0;
#pragma GCC unroll 2
  for (std::size_t i = 0; i < count; i += 2) {
    const Bytes own = bytes_at(&openings[i]);
    const Bytes symbols = bytes_at(&parents.around[i]);
    const std::uint16_t open =
        zeros_of((look_up(bits, symbols & 7) & ~look_up(own, lane_start + (symbols >> 3))) |
                 (slot_bits & ~look_up(own, slot_bytes)));
    std::memcpy(&parents.open[i], &open, sizeof open);
    live[listed] = static_cast<std::uint8_t>(i);
    listed += (open & 0xFF) != 0 ? 1 : 0;
    live[listed] = static_cast<std::uint8_t>(i + 1);
    listed += open > 0xFF ? 1 : 0;
  }
  return listed;
}

}  // namespace

void advance_narrow_neon(NarrowChunk& chunk) {
  Parents parents;
  NarrowChunk::Column<Openings> openings;
  load_parents(chunk, parents, openings);
  NarrowChunk::Column<std::uint8_t> live;
  const std::size_t count = list_live(chunk, openings, parents, live.data());

  // All the children of one state at once.
  const std::uint64_t steps = chunk.layout.shape().steps;
  NarrowStates next = chunk.next;
  for (const std::size_t parent : std::span(live.data(), count)) {
    const std::size_t open = parents.open[parent];
    const Bytes moves = two_lanes(parents.around[parent], steps);
    const Fours base = Fours{} + parents.bases[parent];
    const Fours free = Fours{} + parents.still_free[parent];
    for (std::size_t four = 0; four < 8; four += 4) {
      const Fours heads =
          base + reinterpret_cast<Fours>(look_up(moves, bytes_at(&child_lanes[open][four])));
      std::memcpy(next.heads + four, &heads, sizeof heads);
      std::memcpy(next.free + four, &free, sizeof free);
    }
    next = next + sizes_of_sets[open];
  }
  chunk.next = next;
}

}  // namespace boggle::detail

#endif
