#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "search/frontier/kernels/two_passes.hpp"

namespace boggle::detail {
namespace {

v128_t each(std::uint64_t lane) { return wasm_u64x2_splat(lane); }

}  // namespace

// A vector holds two states, or their 16 neighbours as bytes.
std::size_t advance_wasm_simd(Chunk& chunk, std::size_t first) {
  const States states = chunk.states;
  const v128_t lane_start = wasm_u64x2_make(0, 8 * each_byte);
  const v128_t slot_bytes = wasm_v128_or(each(neighbour_bytes), lane_start);
  const v128_t forgotten = each(chunk.layout.forgotten());
  return advance_in_two_passes(chunk, first, [&](std::size_t eight) {
#pragma GCC unroll 4
    for (std::size_t two = 0; two < 8; two += 2) {
      const std::size_t i = eight + two;
      const v128_t nodes = wasm_v128_load(&chunk.nodes[i]);
      const v128_t symbols = wasm_v128_load(&chunk.around[i]);
      const v128_t free = wasm_v128_load(&states.free[i]);
      const v128_t spots = wasm_v128_load(&states.spots[i]);
      wasm_v128_store(&chunk.bases[i], wasm_i32x4_shuffle(spots, nodes, 0, 5, 2, 7));
      wasm_v128_store(&chunk.still_free[i],
                      wasm_v128_andnot(wasm_v128_or(free, forgotten), each(1)));

      // A move needs one bit of one byte of the node's mask, and likewise of the free slots.
      const v128_t symbol_bytes =
          wasm_v128_or(wasm_v128_and(wasm_u16x8_shr(symbols, 3), each(3 * each_byte)), lane_start);
      const v128_t symbol_bits = wasm_i8x16_swizzle(each(0x8040'2010'0804'0201),
                                                    wasm_v128_and(symbols, each(7 * each_byte)));
      const v128_t lacking = wasm_v128_or(
          wasm_v128_andnot(symbol_bits, wasm_i8x16_swizzle(nodes, symbol_bytes)),
          wasm_v128_andnot(each(neighbour_bits), wasm_i8x16_swizzle(free, slot_bytes)));
      const auto open =
          static_cast<std::uint16_t>(wasm_i8x16_bitmask(wasm_i8x16_eq(lacking, each(0))));
      std::memcpy(&chunk.open[i], &open, sizeof open);
    }
  });
}

}  // namespace boggle::detail

#endif
