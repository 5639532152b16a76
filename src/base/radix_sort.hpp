#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace boggle::detail {

// Orders numbers by `bits` of their bits, from bit `lowest` up, and otherwise leaves them in turn.
// Unlike std::sort, it has no branch to mispredict.
inline void radix_sort(std::vector<std::uint64_t>& numbers, int lowest, int bits) {
  constexpr int digit_bits = 6;
  constexpr std::uint64_t digit_mask = (1U << digit_bits) - 1;
  std::vector<std::uint64_t> sorted(numbers.size());
  for (int shift = lowest; shift < lowest + bits; shift += digit_bits) {
    std::array<std::uint32_t, digit_mask + 1> places{};
    for (const std::uint64_t number : numbers) ++places[number >> shift & digit_mask];
    std::uint32_t total = 0;
    for (std::uint32_t& place : places) total += std::exchange(place, total);
    for (const std::uint64_t number : numbers)
      sorted[places[number >> shift & digit_mask]++] = number;
    numbers.swap(sorted);
  }
}

}  // namespace boggle::detail
