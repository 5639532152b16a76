#ifdef __x86_64__

#include <immintrin.h>

#include "search/frontier/kernels/kernel.hpp"

namespace boggle::detail {

// A vector holds eight states, or their 64 neighbours as bytes.
[[gnu::target("avx512f,avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,avx512vpopcntdq,popcnt")]] void
advance_avx512(Layout& layout, std::size_t count, KernelOutput& out) {
  Chunk chunk(layout, count, out);
  const Node* const trie = layout.nodes();
  const Around* const layout_around = layout.around();

  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  const auto lane = _mm512_set_epi64(7, 6, 5, 4, 3, 2, 1, 0);
  const auto byte_index =
      _mm512_add_epi8(_mm512_shuffle_epi8(_mm512_slli_epi64(lane, 3),
                                          _mm512_set4_epi64(8 * each_byte, 0, 8 * each_byte, 0)),
                      _mm512_set1_epi64(0x0706'0504'0302'0100));
  const auto place_byte =
      _mm512_set4_epi64(12 * each_byte, 4 * each_byte, 12 * each_byte, 4 * each_byte);
  const auto steps =
      _mm512_cvtepu32_epi64(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(&layout.steps())));
  const auto slot_steps = _mm512_broadcastq_epi64(_mm512_cvtepi64_epi8(steps));
  const auto place_steps = _mm512_slli_epi64(steps, 32);
  const auto forgotten = _mm512_set1_epi64(static_cast<long long>(layout.forgotten()));
  const auto word_bit = _mm512_set1_epi64(Node::word_bit);
  const auto one = _mm512_set1_epi64(1);

  auto [spots_out, free_out, hits, hit_free] = out;
  for (std::size_t i = 0; i < count; i += 8) {
    chunk.load_ahead(trie, layout_around, i);
    const auto around = _mm512_load_si512(&chunk.around[i]);
    const __mmask8 detours = _mm512_test_epi64_mask(around, _mm512_set1_epi64(detour_flag));
    if (detours != 0) [[unlikely]]
      chunk.take_detours(layout, i, detours);
    const auto nodes = _mm512_load_si512(&chunk.nodes[i]);
    const auto spots = _mm512_load_si512(&chunk.spots[i]);
    const auto free = _mm512_load_si512(&chunk.free[i]);

    const __mmask8 words = _mm512_test_epi64_mask(nodes, word_bit);
    _mm512_storeu_si512(hits, _mm512_maskz_compress_epi64(words, spots));
    hits += __builtin_popcount(words);
    if (hit_free != nullptr) {
      _mm512_storeu_si512(hit_free, _mm512_maskz_compress_epi64(words, free));
      hit_free += __builtin_popcount(words);
    }

    const auto slots = _mm512_add_epi8(_mm512_shuffle_epi8(spots, place_byte), slot_steps);
    const __mmask64 open =
        _mm512_mask_bitshuffle_epi64_mask(_mm512_bitshuffle_epi64_mask(nodes, around), free, slots);
    const auto moves = _mm512_maskz_compress_epi8(open, byte_index);
    const int move_count = __builtin_popcountll(open);

    // What the children inherit: {first child, place}, and the slots that stay free.
    const auto bases = _mm512_mask_shuffle_epi32(spots, 0x5555, nodes, _MM_PERM_CDAB);
    const auto places = _mm512_srli_epi64(spots, 32);
    const auto still_free =
        _mm512_andnot_si512(_mm512_rolv_epi64(one, places),
                            _mm512_or_si512(free, _mm512_rolv_epi64(forgotten, places)));
    // Shifting a node left by this leaves only the children before the neighbour's symbol.
    const auto shifts =
        _mm512_sub_epi8(_mm512_set1_epi8(64), _mm512_and_si512(around, _mm512_set1_epi8(31)));

    // Sixteen children are nearly always enough, so the loop's branch is well predicted.
    auto cursor = lane;
    int done = 0;
    do {
      for (int half = 0; half < 2; ++half, done += 8) {
        const auto move = _mm512_maskz_permutexvar_epi8(each_byte, cursor, moves);
        const auto parent = _mm512_srli_epi64(move, 3);
        const auto rank = _mm512_popcnt_epi64(
            _mm512_sllv_epi64(_mm512_permutexvar_epi64(parent, nodes),
                              _mm512_maskz_permutexvar_epi8(each_byte, move, shifts)));
        const auto base = _mm512_add_epi64(_mm512_permutexvar_epi64(parent, bases),
                                           _mm512_permutexvar_epi64(move, place_steps));
        _mm512_storeu_si512(spots_out + done, _mm512_add_epi64(base, rank));
        _mm512_storeu_si512(free_out + done, _mm512_permutexvar_epi64(parent, still_free));
        cursor = _mm512_add_epi64(cursor, _mm512_set1_epi64(8));
      }
    } while (done < move_count);
    spots_out += move_count;
    free_out += move_count;
  }
  out = {spots_out, free_out, hits, hit_free};
}

}  // namespace boggle::detail

#endif
