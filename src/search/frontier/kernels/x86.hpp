#pragma once

#include <immintrin.h>

#include "search/frontier/kernels/chunk.hpp"
#include "words/direct_trie.hpp"

#define BOGGLE_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define BOGGLE_AVX512 \
  gnu::target(        \
      "avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,avx512vpopcntdq")

// What the kernels for x86-64 share.
namespace boggle::detail {

[[BOGGLE_AVX2]] inline __m256i load(const void* from) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

[[BOGGLE_AVX2]] inline void store(void* to, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

[[BOGGLE_AVX2]] inline __m256i each(std::uint64_t value) {
  return _mm256_set1_epi64x(static_cast<long long>(value));
}

[[BOGGLE_AVX2]] inline __m256i each(const void* lane) {
  return _mm256_castpd_si256(_mm256_broadcast_sd(static_cast<const double*>(lane)));
}

// Appends `first` plus each member of a set of eight, and moves `first` on to the next eight.
[[BOGGLE_AVX2]] inline std::uint16_t* list_eight(std::size_t set, __m128i& first,
                                                 std::uint16_t* end) {
  const auto members = _mm_load_si128(reinterpret_cast<const __m128i*>(&members_of[set]));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(end), _mm_add_epi16(members, first));
  first = _mm_add_epi16(first, _mm_set1_epi16(8));
  return end + std::popcount(set);
}

[[BOGGLE_AVX2, gnu::always_inline]] inline __m128i two_lanes(const void* first,
                                                             const void* second) {
  return _mm_castps_si128(
      _mm_loadh_pi(_mm_castsi128_ps(_mm_loadl_epi64(static_cast<const __m128i*>(first))),
                   static_cast<const __m64*>(second)));
}

// Plain loads, which are quicker than a gather.
[[BOGGLE_AVX2, gnu::always_inline]] inline __m256i four_lanes(const void* first, const void* second,
                                                              const void* third,
                                                              const void* fourth) {
  return _mm256_set_m128i(two_lanes(third, fourth), two_lanes(first, second));
}

// Of some narrow states.
template <std::size_t Count>
[[BOGGLE_AVX2, gnu::always_inline]] inline void load_entries(const DirectTrie::Entry* trie,
                                                             const std::uint32_t* heads,
                                                             DirectTrie::Entry* out) {
  constexpr std::uint32_t mask = DirectTrie::index_mask;
#pragma GCC unroll 4
  for (std::size_t i = 0; i < Count; i += 4) {
    store(out + i, four_lanes(trie + (heads[i] & mask), trie + (heads[i + 1] & mask),
                              trie + (heads[i + 2] & mask), trie + (heads[i + 3] & mask)));
  }
}

// What lies around four spots. A broadcast is a plain load, and blends run on any port.
[[gnu::target("avx2"), gnu::always_inline]] inline __m256i four_arounds(const Around* by_place,
                                                                        const Spot* spots) {
  const auto* const table = reinterpret_cast<const double*>(by_place);
  const auto low = _mm256_blend_pd(_mm256_broadcast_sd(table + spots[0].place),
                                   _mm256_broadcast_sd(table + spots[1].place), 0b0010);
  const auto high = _mm256_blend_pd(_mm256_broadcast_sd(table + spots[2].place),
                                    _mm256_broadcast_sd(table + spots[3].place), 0b1000);
  return _mm256_castpd_si256(_mm256_blend_pd(low, high, 0b1100));
}

}  // namespace boggle::detail
