#ifdef __x86_64__

#include <immintrin.h>

#include <array>
#include <cstring>

#include "search/frontier/kernels/kernel.hpp"

#define BOGGLE_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")

namespace boggle::detail {
namespace {

[[BOGGLE_AVX2]] inline __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

[[BOGGLE_AVX2]] inline void store(void* to, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

[[BOGGLE_AVX2]] inline __m256i each(std::uint64_t value) {
  return _mm256_set1_epi64x(static_cast<long long>(value));
}

// Each byte of `indices` names a bit of its own 64-bit lane in `bits`. Gives 0xFF where it is 0.
[[BOGGLE_AVX2]] inline __m256i bits_clear(__m256i bits, __m256i indices) {
  const auto low_three = _mm256_set1_epi8(7);
  const auto lane_start = _mm256_set_epi64x(0x0808'0808'0808'0808, 0, 0x0808'0808'0808'0808, 0);
  const auto byte =
      _mm256_or_si256(_mm256_and_si256(_mm256_srli_epi16(indices, 3), low_three), lane_start);
  const auto bit =
      _mm256_shuffle_epi8(each(0x8040'2010'0804'0201), _mm256_and_si256(indices, low_three));
  return _mm256_cmpeq_epi8(_mm256_and_si256(_mm256_shuffle_epi8(bits, byte), bit),
                           _mm256_setzero_si256());
}

[[BOGGLE_AVX2]] inline __m256i popcount_bytes(__m256i bytes) {
  const auto nibble = _mm256_set1_epi8(15);
  const auto counts = _mm256_set_epi64x(0x0403'0302'0302'0201, 0x0302'0201'0201'0100,
                                        0x0403'0302'0302'0201, 0x0302'0201'0201'0100);
  return _mm256_add_epi8(
      _mm256_shuffle_epi8(counts, _mm256_and_si256(bytes, nibble)),
      _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), nibble)));
}

// For each 0-to-31 byte of `symbols`, the number of lower bits set in its lane's `nodes` mask.
[[BOGGLE_AVX2]] inline __m256i ranks(__m256i nodes, __m256i symbols) {
  const auto lane_start = _mm256_set_epi64x(0x0808'0808'0808'0808, 0, 0x0808'0808'0808'0808, 0);
  const auto low_three = _mm256_set1_epi8(7);
  const auto byte =
      _mm256_or_si256(_mm256_and_si256(_mm256_srli_epi16(symbols, 3), low_three), lane_start);
  const auto in_earlier_bytes =
      _mm256_mul_epu32(popcount_bytes(nodes), _mm256_set1_epi64x(0x0101'0100));
  const auto below =
      _mm256_shuffle_epi8(each(0x7F3F'1F0F'0703'0100), _mm256_and_si256(symbols, low_three));
  return _mm256_add_epi8(_mm256_shuffle_epi8(in_earlier_bytes, byte),
                         popcount_bytes(_mm256_and_si256(_mm256_shuffle_epi8(nodes, byte), below)));
}

// For each set of four 64-bit lanes, the permutation that packs them.
constexpr auto packings = [] {
  std::array<std::array<std::uint32_t, 8>, 16> table{};
  for (std::size_t set = 0; set < table.size(); ++set) {
    for (std::uint32_t i = 0; i < 8; ++i) {
      table[set][i] = 2 * static_cast<std::uint8_t>(directions_in[set] >> (i / 2 * 8)) + i % 2;
    }
  }
  return table;
}();

}  // namespace

// A vector holds four states, or their 32 neighbours as bytes. AVX2 cannot pack bytes, so the
// open moves are listed through a table, and the children are written one at a time.
[[BOGGLE_AVX2]] void advance_avx2(Layout& layout, std::size_t count, KernelOutput& out) {
  Chunk chunk(layout, count, out);
  const Node* const trie = layout.nodes();
  const Around* const layout_around = layout.around();

  std::array<std::uint64_t, 8> place_steps{};
  std::uint64_t slot_steps = 0;
  for (std::size_t direction = 0; direction < 8; ++direction) {
    place_steps[direction] = std::uint64_t{layout.steps()[direction]} << 32;
    slot_steps |= std::uint64_t{layout.steps()[direction] & 63} << (8 * direction);
  }
  const auto place_byte = _mm256_set_epi64x(0x0C0C'0C0C'0C0C'0C0C, 0x0404'0404'0404'0404,
                                            0x0C0C'0C0C'0C0C'0C0C, 0x0404'0404'0404'0404);
  const auto forgotten = each(layout.forgotten());

  std::array<std::uint8_t, chunk_size + 4> open;
  Spot* hits = out.hits;
  Slots* hit_free = out.hit_free;
  for (std::size_t i = 0; i < count; i += 4) {
    if (i % 8 == 0) chunk.load_ahead(trie, layout_around, i);
    const auto around = load(&chunk.around[i]);
    const auto detours = static_cast<unsigned>(
        _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_slli_epi64(around, 56))));
    if (detours != 0) [[unlikely]]
      chunk.take_detours(layout, i, detours);
    const auto nodes = load(&chunk.nodes[i]);
    const auto spots = load(&chunk.spots[i]);
    const auto free = load(&chunk.free[i]);

    const auto words = static_cast<unsigned>(
        _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_slli_epi64(nodes, 32))));
    store(hits, _mm256_permutevar8x32_epi32(spots, load(&packings[words])));
    hits += __builtin_popcount(words);
    if (hit_free != nullptr) {
      store(hit_free, _mm256_permutevar8x32_epi32(free, load(&packings[words])));
      hit_free += __builtin_popcount(words);
    }

    const auto slots = _mm256_add_epi8(_mm256_shuffle_epi8(spots, place_byte), each(slot_steps));
    const int open_of_four =
        ~_mm256_movemask_epi8(_mm256_or_si256(bits_clear(nodes, around), bits_clear(free, slots)));
    std::memcpy(&open[i], &open_of_four, 4);

    // The chunk now takes what the children inherit: ranks, {first child, place} and free slots.
    const auto slot = _mm256_and_si256(_mm256_srli_epi64(spots, 32), each(63));
    const auto freed =
        _mm256_or_si256(_mm256_sllv_epi64(forgotten, slot),
                        _mm256_srlv_epi64(forgotten, _mm256_sub_epi64(each(64), slot)));
    store(&chunk.around[i], ranks(nodes, around));
    store(&chunk.spots[i], _mm256_blend_epi32(spots, _mm256_srli_epi64(nodes, 32), 0x55));
    store(&chunk.free[i],
          _mm256_andnot_si256(_mm256_sllv_epi64(each(1), slot), _mm256_or_si256(free, freed)));
  }

  std::array<std::uint16_t, 8 * chunk_size + 8> moves;  // 8 * state + direction.
  std::size_t move_count = 0;
  auto state = _mm_setzero_si128();
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; ++i) {
    const auto listed = _mm_cvtepu8_epi16(
        _mm_loadl_epi64(reinterpret_cast<const __m128i*>(&directions_in[open[i]])));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(&moves[move_count]), _mm_add_epi16(listed, state));
    move_count += static_cast<std::size_t>(__builtin_popcount(open[i]));
    state = _mm_add_epi16(state, _mm_set1_epi16(8));
  }

  const auto* const rank = reinterpret_cast<const std::uint8_t*>(chunk.around.data());
  Spot* const spots = out.spots;
  Slots* const free = out.free;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < move_count; ++i) {
    const std::size_t move = moves[i];
    std::uint64_t child = 0;
    std::memcpy(&child, &chunk.spots[move / 8], sizeof child);
    child += place_steps[move % 8] + rank[move];
    std::memcpy(&spots[i], &child, sizeof child);
    free[i] = chunk.free[move / 8];
  }
  out = {spots + move_count, free + move_count, hits, hit_free};
}

}  // namespace boggle::detail

#endif
