#ifdef __x86_64__

#include <cstring>
#include <span>

#include "search/frontier/kernels/x86.hpp"
#include "search/narrow/kernels/narrow_chunk.hpp"

namespace boggle::detail {
namespace {

[[BOGGLE_AVX2]] inline __m256i each_of_eight(std::uint32_t value) {
  return _mm256_set1_epi32(static_cast<int>(value));
}

[[BOGGLE_AVX2]] inline __m256i members_in_lanes(std::size_t set) {
  return _mm256_cvtepu16_epi32(_mm_load_si128(reinterpret_cast<const __m128i*>(&members_of[set])));
}

// Swaps the middle two quarters, since shuffles stay within a half.
[[BOGGLE_AVX2]] inline __m256i across_halves(__m256i lanes) {
  return _mm256_permute4x64_epi64(lanes, 0b11'01'10'00);
}

// The low or the high 32 bits of eight 64-bit lanes.
template <int Half>
[[BOGGLE_AVX2]] inline __m256i halves_of(__m256i first, __m256i second) {
  return across_halves(_mm256_castps_si256(_mm256_shuffle_ps(
      _mm256_castsi256_ps(first), _mm256_castsi256_ps(second), Half == 0 ? 0x88 : 0xDD)));
}

// A vector holds eight states, or the 32 neighbours of four as bytes.
[[BOGGLE_AVX2]] void find_moves_avx2(NarrowChunk& chunk, Parents& parents) {
  const NarrowLayout::Shape& shape = chunk.layout.shape();
  const DirectTrie::Entry* const trie = chunk.layout.entries();
  const std::uint64_t* const by_place = chunk.layout.around();
  const auto [heads, free_cells] = chunk.states;
  const std::size_t count = chunk.count;

  const auto bit_by_index = each(0x8040'2010'0804'0201);
  const auto lane_start = _mm256_set_epi64x(8 * each_byte, 0, 8 * each_byte, 0);
  const auto slot_bits = _mm256_shuffle_epi8(bit_by_index, each(shape.window_slots));
  const auto slot_bytes = _mm256_or_si256(each(shape.window_slots >> 3 & 3 * each_byte),
                                          _mm256_srli_epi64(lane_start, 1));
  const auto index_mask = each_of_eight(DirectTrie::index_mask);
  const auto cell_field = each_of_eight(shape.cell_mask() << DirectTrie::index_bits);
  const auto own_bit = each_of_eight(shape.own_bit);

  alignas(32) NarrowChunk::Column<DirectTrie::Entry> entries;
  for (std::size_t i = 0; i < NarrowChunk::lead && i < count; i += NarrowChunk::stride)
    load_entries<NarrowChunk::stride>(trie, heads + i, &entries[i]);
  Head* hits = chunk.hits;
  for (std::size_t i = 0; i < count; i += 8) {
    if (const std::size_t ahead = i + NarrowChunk::lead; ahead < count) [[likely]] {
      load_entries<8>(trie, heads + ahead, &entries[ahead]);
    }
    const auto head = load(heads + i);
    const auto free = load(free_cells + i);
    const auto cell = _mm256_srli_epi32(_mm256_and_si256(head, cell_field), DirectTrie::index_bits);
    const auto windows = across_halves(_mm256_srlv_epi32(free, cell));

    // A move needs one bit of one byte of the entry's mask, and likewise of the window.
#pragma GCC unroll 2
    for (std::size_t half = 0; half < 2; ++half) {
      const std::size_t first = i + 4 * half;
      const auto* const places = reinterpret_cast<const std::uint8_t*>(heads + first) + 3;
      const auto symbols = four_lanes(by_place + places[0], by_place + places[4],
                                      by_place + places[8], by_place + places[12]);
      store(&parents.around[first], symbols);
      const auto symbol_bytes = _mm256_or_si256(
          _mm256_and_si256(_mm256_srli_epi16(symbols, 3), _mm256_set1_epi8(3)), lane_start);
      const auto window_bytes = _mm256_or_si256(slot_bytes, each(8 * half * each_byte));
      const auto lacking = _mm256_or_si256(
          _mm256_andnot_si256(_mm256_shuffle_epi8(load(&entries[first]), symbol_bytes),
                              _mm256_shuffle_epi8(bit_by_index, symbols)),
          _mm256_andnot_si256(_mm256_shuffle_epi8(windows, window_bytes), slot_bits));
      const int open = _mm256_movemask_epi8(_mm256_cmpeq_epi8(lacking, _mm256_setzero_si256()));
      std::memcpy(&parents.open[first], &open, 4);
    }

    const auto masks = halves_of<0>(load(&entries[i]), load(&entries[i + 4]));
    const auto links = halves_of<1>(load(&entries[i]), load(&entries[i + 4]));
    const auto differences = _mm256_xor_si256(head, links);
    store(&parents.bases[i], _mm256_xor_si256(head, _mm256_and_si256(differences, index_mask)));
    store(&parents.still_free[i], _mm256_andnot_si256(_mm256_sllv_epi32(own_bit, cell), free));

    const auto words = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(masks)));
    const auto hit = _mm256_xor_si256(head, _mm256_and_si256(differences, cell_field));
    store(hits, _mm256_permutevar8x32_epi32(hit, members_in_lanes(words)));
    hits += std::popcount(words);
  }
  chunk.hits = hits;
}

// Of the states that have a move. Returns their number.
[[BOGGLE_AVX2]] std::size_t list_live_avx2(Parents& parents, std::size_t count,
                                           std::uint16_t* live) {
  store(&parents.open[count], _mm256_setzero_si256());
  std::uint16_t* end = live;
  auto first = _mm_setzero_si128();
  for (std::size_t i = 0; i < count; i += 32) {
    auto set = ~static_cast<unsigned>(
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(load(&parents.open[i]), _mm256_setzero_si256())));
#pragma GCC unroll 4
    for (int quarter = 0; quarter < 4; ++quarter, set >>= 8)
      end = list_eight(set & 0xFF, first, end);
  }
  return static_cast<std::size_t>(end - live);
}

// All the children of one state at once.
[[BOGGLE_AVX2]] void make_children_avx2(NarrowChunk& chunk, Parents& parents) {
  std::array<std::uint16_t, NarrowChunk::capacity + 8> live;
  const std::size_t count = list_live_avx2(parents, chunk.count, live.data());
  const auto steps = each(chunk.layout.shape().steps);
  const NarrowStates next = chunk.next;
  std::size_t made = 0;
#pragma GCC unroll 4
  for (const std::size_t parent : std::span(live.data(), count)) {
    const std::size_t open = parents.open[parent];
    const auto moves = _mm256_shuffle_epi8(
        _mm256_blend_epi32(each(&parents.around[parent]), steps, 0xCC), load(&child_lanes[open]));
    store(next.heads + made, _mm256_add_epi32(each_of_eight(parents.bases[parent]), moves));
    store(next.free + made, each_of_eight(parents.still_free[parent]));
    made += static_cast<std::size_t>(std::popcount(open));
  }
  chunk.next = next + made;
}

}  // namespace

[[BOGGLE_AVX2]] void advance_narrow_avx2(NarrowChunk& chunk) {
  Parents parents;
  find_moves_avx2(chunk, parents);
  make_children_avx2(chunk, parents);
}

}  // namespace boggle::detail

#endif
