#ifdef __x86_64__

#include "search/frontier/kernels/x86.hpp"

namespace boggle::detail {

// A vector holds eight states, or their 64 neighbours as bytes.
[[BOGGLE_AVX512]] std::size_t advance_avx512(Chunk& chunk, std::size_t first) {
  const Node* const trie = chunk.layout.nodes();
  const Around* const by_place = chunk.layout.around();
  const States states = chunk.states;
  const std::size_t count = chunk.count;

  const auto lane = _mm512_set_epi64(7, 6, 5, 4, 3, 2, 1, 0);
  const auto byte_index =
      _mm512_add_epi8(_mm512_shuffle_epi8(_mm512_slli_epi64(lane, 3),
                                          _mm512_set4_epi64(8 * each_byte, 0, 8 * each_byte, 0)),
                      _mm512_set1_epi64(0x0706'0504'0302'0100));
  const auto steps = _mm512_cvtepu32_epi64(
      _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&chunk.layout.steps())));
  const auto slots = _mm512_set1_epi64(neighbour_slots);
  const auto forgotten = _mm512_set1_epi64(static_cast<long long>(chunk.layout.forgotten()));
  const auto word_bit = _mm512_set1_epi64(Node::word_bit);

  auto [next, hits] = chunk.out;
  std::size_t i = first;
  for (; i < count; i += 8) {
    const auto around = _mm512_load_si512(&chunk.around[i]);
    if (_mm512_movepi8_mask(around) != 0) [[unlikely]]
      break;
    if (const std::size_t ahead = i + Chunk::lead; ahead < count) [[likely]] {
      chunk.load_nodes(trie, states.spots, ahead);
      auto* const arounds = reinterpret_cast<__m256i*>(&chunk.around[ahead]);
      _mm256_store_si256(arounds, four_arounds(by_place, states.spots + ahead));
      _mm256_store_si256(arounds + 1, four_arounds(by_place, states.spots + ahead + 4));
    }
    const auto nodes = _mm512_load_si512(&chunk.nodes[i]);
    const auto spots = _mm512_loadu_si512(&states.spots[i]);
    const auto free = _mm512_loadu_si512(&states.free[i]);

    const __mmask64 open =
        _mm512_mask_bitshuffle_epi64_mask(_mm512_bitshuffle_epi64_mask(nodes, around), free, slots);
    const auto moves = _mm512_maskz_compress_epi8(open, byte_index);
    const auto move_count = static_cast<std::size_t>(std::popcount(open));

    const __mmask8 words = _mm512_test_epi64_mask(nodes, word_bit);
    _mm512_storeu_si512(hits.spots, _mm512_maskz_compress_epi64(words, spots));
    hits.spots += std::popcount(words);
    if (hits.free != nullptr) {
      _mm512_storeu_si512(hits.free, _mm512_maskz_compress_epi64(words, free));
      hits.free += std::popcount(words);
    }

    // What the children inherit: {place, first child}, and the slots that stay free.
    const auto bases = _mm512_mask_blend_epi32(0x5555, nodes, spots);
    const auto still_free =
        _mm512_andnot_si512(_mm512_set1_epi64(1), _mm512_or_si512(free, forgotten));
    // Shifting a node left by this leaves only the children before the neighbour's symbol.
    const auto shifts = _mm512_sub_epi8(_mm512_set1_epi8(64), around);

    // Sixteen children are nearly always enough, so the loop's branch is well predicted.
    auto cursor = lane;
    std::size_t done = 0;
    do {
      for (int half = 0; half < 2; ++half, done += 8) {
        const auto move = _mm512_maskz_permutexvar_epi8(each_byte, cursor, moves);
        const auto parent = _mm512_srli_epi64(move, 3);
        const auto step = _mm512_permutexvar_epi64(move, steps);
        const auto rank = _mm512_popcnt_epi32(
            _mm512_sllv_epi64(_mm512_permutexvar_epi64(parent, nodes),
                              _mm512_maskz_permutexvar_epi8(each_byte, move, shifts)));
        const auto base = _mm512_add_epi32(_mm512_permutexvar_epi64(parent, bases), step);
        _mm512_storeu_si512(next.spots + done, _mm512_add_epi32(base, rank));
        _mm512_storeu_si512(next.free + done,
                            _mm512_rorv_epi64(_mm512_permutexvar_epi64(parent, still_free), step));
        cursor = _mm512_add_epi64(cursor, _mm512_set1_epi64(8));
      }
    } while (done < move_count);
    next = next + move_count;
  }
  chunk.out = {next, hits};
  return i;
}

}  // namespace boggle::detail

#endif
