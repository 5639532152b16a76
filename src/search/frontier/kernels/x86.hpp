#pragma once

#include <immintrin.h>

#include "search/frontier/kernels/chunk.hpp"

namespace boggle::detail {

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
