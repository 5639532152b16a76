#pragma once

#include <bit>
#include <cstdint>

// Eight bytes at a time in one number, with no branch. The first byte is the lowest.
namespace boggle::detail {

constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;

// The top bit of each byte that is not from a to z. Those after the first may be wrong.
constexpr std::uint64_t outside_a_to_z(std::uint64_t bytes) {
  return (bytes | ~(bytes + (128 - 'a') * each_byte) | (bytes + (127 - 'z') * each_byte)) &
         0x80 * each_byte;
}

// Of sixteen bytes, the index of the first that is not zero, or 16.
inline unsigned first_set_byte(std::uint64_t first_eight, std::uint64_t last_eight) {
  const auto low = static_cast<unsigned>(std::countr_zero(first_eight));
  const auto high = static_cast<unsigned>(std::countr_zero(last_eight));
  return (low + (high & (0 - low / 64))) / 8;
}

}  // namespace boggle::detail
