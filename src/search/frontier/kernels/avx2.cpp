#ifdef __x86_64__

#include <array>
#include <cstring>
#include <span>

#include "search/frontier/kernels/x86.hpp"

namespace boggle::detail {
namespace {

// The top bit of each 64-bit lane.
[[BOGGLE_AVX2]] inline unsigned signs(__m256i lanes) {
  return static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(lanes)));
}

[[BOGGLE_AVX2]] inline __m256i popcount_bytes(__m256i bytes) {
  const auto nibble = _mm256_set1_epi8(15);
  const auto counts = _mm256_set_epi64x(0x0403'0302'0302'0201, 0x0302'0201'0201'0100,
                                        0x0403'0302'0302'0201, 0x0302'0201'0201'0100);
  return _mm256_add_epi8(
      _mm256_shuffle_epi8(counts, _mm256_and_si256(bytes, nibble)),
      _mm256_shuffle_epi8(counts, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), nibble)));
}

// For each set of four 64-bit lanes, the permutation that packs them.
alignas(32) constexpr auto packings = [] {
  std::array<std::array<std::uint32_t, 8>, 16> table{};
  for (std::size_t set = 0; set < table.size(); ++set) {
    for (std::uint32_t i = 0; i < 8; ++i) {
      table[set][i] = 2U * members_of[set][i / 2] + i % 2;
    }
  }
  return table;
}();

// For each set of directions, its first four, a lane each. The low half is the direction, and the
// high half has a shuffle pick that direction's byte.
alignas(32) constexpr auto first_moves = [] {
  std::array<std::array<std::uint32_t, 8>, 256> table{};
  for (std::size_t set = 0; set < table.size(); ++set) {
    for (std::size_t i = 0; i < 8; ++i)
      table[set][i] = members_of[set][i / 2] | (i % 2 == 0 ? 0 : 0x8080'8000U);
  }
  return table;
}();

// A state's open directions as two sets of at most four, of which the second is nearly always
// empty.
struct Batches {
  std::array<std::uint8_t, 2 * Chunk::capacity + 64> sets;
  std::array<std::uint16_t, 2 * Chunk::capacity + 8> listed;  // Those that are not empty.
};

// Returns the number that are listed.
[[BOGGLE_AVX2]] std::size_t list_batches(const Chunk& chunk, Batches& batches) {
  const std::size_t states = chunk.count;
  for (std::size_t i = 0; i < states; i += 32) {
    const auto open = _mm256_permute4x64_epi64(load(&chunk.open[i]), 0b11'01'10'00);
    const auto is_large = _mm256_cmpgt_epi8(popcount_bytes(open), _mm256_set1_epi8(4));
    const auto second = _mm256_and_si256(_mm256_and_si256(open, is_large), each(0xF0 * each_byte));
    const auto first = _mm256_xor_si256(open, second);
    store(&batches.sets[2 * i], _mm256_unpacklo_epi8(first, second));
    store(&batches.sets[2 * i + 32], _mm256_unpackhi_epi8(first, second));
  }
  std::uint16_t* end = batches.listed.data();
  auto first = _mm_setzero_si128();
  for (std::size_t i = 0; i < 2 * states; i += 16) {
    const auto sets = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&batches.sets[i]));
    const auto live =
        ~static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(sets, _mm_setzero_si128())));
    end = list_eight(live & 0xFF, first, end);
    end = list_eight(live >> 8 & 0xFF, first, end);
  }
  return static_cast<std::size_t>(end - batches.listed.data());
}

// Four children at once for each batch. By now `chunk.around` has each move's rank among its node's
// children.
[[BOGGLE_AVX2]] void make_children(Chunk& chunk) {
  Batches batches;
  const std::size_t count = list_batches(chunk, batches);
  const auto steps = load(&chunk.layout.steps());
  States next = chunk.out.next;
#pragma GCC unroll 4
  for (const std::size_t batch : std::span(batches.listed.data(), count)) {
    const std::size_t parent = batch / 2;
    const std::size_t open = batches.sets[batch];
    const auto moves = load(&first_moves[open]);
    const auto step = _mm256_permutevar8x32_epi32(steps, moves);
    const auto rank = _mm256_shuffle_epi8(each(&chunk.around[parent]), moves);
    const auto base = each(&chunk.bases[parent]);
    const auto free = each(&chunk.still_free[parent]);
    const auto turn = _mm256_and_si256(step, each(63));
    store(next.spots, _mm256_add_epi32(base, _mm256_blend_epi32(step, rank, 0xAA)));
    store(next.free, _mm256_or_si256(_mm256_srlv_epi64(free, turn),
                                     _mm256_sllv_epi64(free, _mm256_sub_epi64(each(64), turn))));
    next = next + static_cast<std::size_t>(std::popcount(open));
  }
  chunk.out.next = next;
}

}  // namespace

// A vector holds four states, or their 32 neighbours as bytes.
[[BOGGLE_AVX2]] std::size_t advance_avx2(Chunk& chunk, std::size_t first) {
  const Node* const trie = chunk.layout.nodes();
  const Around* const by_place = chunk.layout.around();
  const States states = chunk.states;
  const std::size_t count = chunk.count;
  const auto lane_start = _mm256_set_epi64x(8 * each_byte, 0, 8 * each_byte, 0);
  const auto slot_bytes = _mm256_or_si256(each(neighbour_bytes), lane_start);
  const auto forgotten = each(chunk.layout.forgotten());

  States hits = chunk.out.hits;
  for (; first < count; first += 8) {
    const auto flags = _mm256_or_si256(load(&chunk.around[first]), load(&chunk.around[first + 4]));
    if (_mm256_movemask_epi8(flags) != 0) [[unlikely]]
      break;
    if (const std::size_t ahead = first + Chunk::lead; ahead < count) [[likely]] {
      chunk.load_nodes(trie, states.spots, ahead);
      store(&chunk.around[ahead], four_arounds(by_place, states.spots + ahead));
      store(&chunk.around[ahead + 4], four_arounds(by_place, states.spots + ahead + 4));
    }
#pragma GCC unroll 2
    for (std::size_t half = 0; half < 8; half += 4) {
      const std::size_t i = first + half;
      const auto nodes = load(&chunk.nodes[i]);
      const auto spots = load(&states.spots[i]);
      const auto free = load(&states.free[i]);

      const unsigned words = signs(_mm256_slli_epi64(nodes, 32));
      store(hits.spots, _mm256_permutevar8x32_epi32(spots, load(&packings[words])));
      hits.spots += std::popcount(words);
      if (hits.free != nullptr) {
        store(hits.free, _mm256_permutevar8x32_epi32(free, load(&packings[words])));
        hits.free += std::popcount(words);
      }

      // A move needs one bit of one byte of the node's mask, and likewise of the free slots.
      const auto symbols = load(&chunk.around[i]);
      const auto symbol_bytes = _mm256_or_si256(
          _mm256_and_si256(_mm256_srli_epi16(symbols, 3), _mm256_set1_epi8(3)), lane_start);
      const auto symbol_bits = _mm256_shuffle_epi8(each(0x8040'2010'0804'0201), symbols);
      const auto mask_bytes = _mm256_shuffle_epi8(nodes, symbol_bytes);
      const auto lacking = _mm256_or_si256(
          _mm256_andnot_si256(mask_bytes, symbol_bits),
          _mm256_andnot_si256(_mm256_shuffle_epi8(free, slot_bytes), each(neighbour_bits)));
      const int open = _mm256_movemask_epi8(_mm256_cmpeq_epi8(lacking, _mm256_setzero_si256()));
      std::memcpy(&chunk.open[i], &open, 4);
      const auto before_byte = _mm256_mul_epu32(popcount_bytes(nodes), each(0x0101'0100));
      const auto before_bit =
          _mm256_and_si256(mask_bytes, _mm256_add_epi8(symbol_bits, _mm256_set1_epi8(-1)));
      store(&chunk.around[i], _mm256_add_epi8(_mm256_shuffle_epi8(before_byte, symbol_bytes),
                                              popcount_bytes(before_bit)));
      store(&chunk.bases[i], _mm256_blend_epi32(nodes, spots, 0x55));
      store(&chunk.still_free[i], _mm256_andnot_si256(each(1), _mm256_or_si256(free, forgotten)));
    }
  }
  chunk.out.hits = hits;
  if (first >= count) make_children(chunk);
  return first;
}

}  // namespace boggle::detail

#endif
