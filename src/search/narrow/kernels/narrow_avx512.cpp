#ifdef __x86_64__

#include <cstring>

#include "search/frontier/kernels/x86.hpp"
#include "search/narrow/kernels/narrow_chunk.hpp"

namespace boggle::detail {
namespace {

[[BOGGLE_AVX512]] inline __m512i each_of_sixteen(std::uint32_t value) {
  return _mm512_set1_epi32(static_cast<int>(value));
}

[[BOGGLE_AVX512]] inline __m512i lane_numbers() {
  return _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

// Each byte has the number of its 64-bit lane.
[[BOGGLE_AVX512]] inline __m512i lane_of_byte() {
  return _mm512_set_epi64(7 * each_byte, 6 * each_byte, 5 * each_byte, 4 * each_byte, 3 * each_byte,
                          2 * each_byte, each_byte, 0);
}

// The bits of `chosen` where `field` has one, and otherwise those of `rest`.
[[BOGGLE_AVX512]] inline __m512i with_field(__m512i rest, __m512i field, __m512i chosen) {
  return _mm512_ternarylogic_epi32(field, chosen, rest, 0xCA);
}

// A vector holds sixteen states, or the 64 neighbours of eight as bytes. The symbols of all the
// grids stay in four registers.
[[BOGGLE_AVX512]] void find_moves_avx512(NarrowChunk& chunk, Parents& parents) {
  const NarrowLayout::Shape& shape = chunk.layout.shape();
  const DirectTrie::Entry* const trie = chunk.layout.entries();
  const auto [heads, free_cells] = chunk.states;
  const std::size_t count = chunk.count;

  const auto* const grids = reinterpret_cast<const __m512i*>(chunk.layout.symbols());
  const auto grids_0 = grids[0];
  const auto grids_1 = grids[1];
  const auto grids_2 = grids[2];
  const auto grids_3 = grids[3];
  const auto near_low = _mm512_load_si512(shape.near.data());
  const auto near_high = _mm512_load_si512(shape.near.data() + 16);
  const auto steps = _mm512_set1_epi64(static_cast<long long>(shape.steps));
  const auto slots = _mm512_set1_epi64(static_cast<long long>(shape.window_slots));
  const auto place_bytes =
      _mm512_add_epi8(_mm512_slli_epi64(lane_of_byte(), 2), _mm512_set1_epi8(3));
  const auto low_halves = _mm512_slli_epi32(lane_numbers(), 1);
  const auto high_halves = _mm512_add_epi32(low_halves, each_of_sixteen(1));
  const auto cell_field = each_of_sixteen(shape.cell_mask() << DirectTrie::index_bits);
  const auto own_bit = each_of_sixteen(shape.own_bit);

  alignas(64) NarrowChunk::Column<DirectTrie::Entry> entries;
  for (std::size_t i = 0; i < NarrowChunk::lead && i < count; i += NarrowChunk::stride)
    load_entries<NarrowChunk::stride>(trie, heads + i, &entries[i]);
  Head* hits = chunk.hits;
  for (std::size_t i = 0; i < count; i += 16) {
    if (const std::size_t ahead = i + NarrowChunk::lead; ahead < count) [[likely]] {
      load_entries<16>(trie, heads + ahead, &entries[ahead]);
    }
    const auto head = _mm512_loadu_si512(heads + i);
    const auto free = _mm512_loadu_si512(free_cells + i);
    const auto cell = _mm512_srli_epi32(_mm512_and_si512(head, cell_field), DirectTrie::index_bits);
    const auto windows = _mm512_and_si512(_mm512_srlv_epi32(free, cell),
                                          _mm512_permutex2var_epi32(near_low, cell, near_high));
    const auto first_entries = _mm512_load_si512(&entries[i]);
    const auto last_entries = _mm512_load_si512(&entries[i + 8]);

#pragma GCC unroll 2
    for (std::size_t half = 0; half < 2; ++half) {
      const auto own_bytes = _mm512_add_epi8(place_bytes, _mm512_set1_epi8(half == 0 ? 0 : 32));
      const auto places = _mm512_add_epi8(_mm512_permutexvar_epi8(own_bytes, head), steps);
      const auto symbols = _mm512_mask_blend_epi8(
          _mm512_movepi8_mask(places), _mm512_permutex2var_epi8(grids_0, places, grids_1),
          _mm512_permutex2var_epi8(grids_2, places, grids_3));
      const auto window = _mm512_cvtepu32_epi64(half == 0 ? _mm512_castsi512_si256(windows)
                                                          : _mm512_extracti64x4_epi64(windows, 1));
      _mm512_store_si512(&parents.around[i + 8 * half], symbols);
      const __mmask64 open =
          _mm512_mask_bitshuffle_epi64_mask(_mm512_bitshuffle_epi64_mask(window, slots),
                                            half == 0 ? first_entries : last_entries, symbols);
      std::memcpy(&parents.open[i + 8 * half], &open, sizeof open);
    }

    const auto masks = _mm512_permutex2var_epi32(first_entries, low_halves, last_entries);
    const auto links = _mm512_permutex2var_epi32(first_entries, high_halves, last_entries);
    _mm512_store_si512(&parents.bases[i],
                       with_field(head, each_of_sixteen(DirectTrie::index_mask), links));
    _mm512_store_si512(&parents.still_free[i],
                       _mm512_andnot_si512(_mm512_sllv_epi32(own_bit, cell), free));

    const __mmask16 words = _mm512_test_epi32_mask(masks, each_of_sixteen(Node::word_bit));
    _mm512_storeu_si512(hits,
                        _mm512_maskz_compress_epi32(words, with_field(head, cell_field, links)));
    hits += std::popcount(unsigned{words});
  }
  chunk.hits = hits;
}

// The children of eight states, sixteen at a time. In a pass of its own, the inner loop's count is
// known early, so a mispredicted branch costs little.
[[BOGGLE_AVX512]] void make_children_avx512(NarrowChunk& chunk, const Parents& parents) {
  constexpr __mmask64 low_bytes = 0x1111'1111'1111'1111;
  const auto byte_index = _mm512_add_epi8(_mm512_slli_epi64(lane_of_byte(), 3),
                                          _mm512_set1_epi64(0x0706'0504'0302'0100));
  const auto steps = _mm512_slli_epi32(
      _mm512_cvtepu8_epi32(_mm_set1_epi64x(static_cast<long long>(chunk.layout.shape().steps))),
      DirectTrie::index_bits);
  const std::size_t count = chunk.count;
  NarrowStates next = chunk.next;
  for (std::size_t i = 0; i < count; i += 8) {
    __mmask64 open = 0;
    std::memcpy(&open, &parents.open[i], sizeof open);
    const auto listed = _mm512_maskz_compress_epi8(open, byte_index);
    const auto children = static_cast<std::size_t>(std::popcount(open));
    const auto around = _mm512_load_si512(&parents.around[i]);
    const auto bases = _mm512_castsi256_si512(load(&parents.bases[i]));
    const auto still_free = _mm512_castsi256_si512(load(&parents.still_free[i]));
    auto cursor = lane_numbers();
    std::size_t done = 0;
    do {
      const auto move = _mm512_maskz_permutexvar_epi8(low_bytes, cursor, listed);
      const auto parent = _mm512_srli_epi32(move, 3);
      const auto change = _mm512_mask_permutexvar_epi8(_mm512_permutexvar_epi32(move, steps),
                                                       low_bytes, move, around);
      _mm512_storeu_si512(next.heads + done,
                          _mm512_add_epi32(_mm512_permutexvar_epi32(parent, bases), change));
      _mm512_storeu_si512(next.free + done, _mm512_permutexvar_epi32(parent, still_free));
      cursor = _mm512_add_epi32(cursor, each_of_sixteen(16));
      done += 16;
    } while (done < children);
    next = next + children;
  }
  chunk.next = next;
}

}  // namespace

[[BOGGLE_AVX512]] void advance_narrow_avx512(NarrowChunk& chunk) {
  Parents parents;
  find_moves_avx512(chunk, parents);
  make_children_avx512(chunk, parents);
}

}  // namespace boggle::detail

#endif
