#pragma once

#include <cstdint>
#include <string_view>

namespace boggle::detail {

// FNV-1a, going on from `hash`. Seeds and the states of proofs depend on it, so it never changes.
constexpr std::uint64_t hash_of(std::string_view text, std::uint64_t hash = 0xCBF2'9CE4'8422'2325) {
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3;
  return hash;
}

}  // namespace boggle::detail
