#pragma once

#include <zlib.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>

#include "boggle/boggle.hpp"

// Each target defines this. It may throw boggle::Error, and nothing else.
void fuzz(std::istream& input, boggle::Language language);

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline void require_printable(const std::string& text) { require(boggle::printable(text) == text); }

inline boggle::Control briefly() {
  return {.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(50)};
}

// The input's length picks them, so that all of it stays text.
inline boggle::ListOptions list_options_from(std::istream& input) {
  const auto pick = static_cast<std::size_t>(input.rdbuf()->in_avail()) % 16;
  if (pick < 5) return {.format = static_cast<boggle::ListFormat>(pick)};
  return {.column = pick == 5 ? "2" : pick == 6 ? "meaning" : ""};
}

// In one stored block, so that what is inside gets past the checksum.
inline std::string gzipped(const std::string& text) {
  const auto bytes = [](std::uint64_t value, int count) {
    std::string little_endian;
    for (; count-- > 0; value >>= 8) little_endian += static_cast<char>(value);
    return little_endian;
  };
  const auto sum =
      crc32(0, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size()));
  return bytes(0x08'8B1F, 10) + bytes(1, 1) + bytes(text.size(), 2) + bytes(~text.size(), 2) +
         text + bytes(sum, 4) + bytes(text.size(), 4);
}

// The first byte picks the language, and whether the rest is packed.
// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const auto codes = boggle::Language::codes();
  const std::string text(data + 1, data + size);
  std::istringstream input(data[0] >= 0xE0 ? gzipped(text) : text);
  try {
    fuzz(input, boggle::Language::named(codes[data[0] % codes.size()]));
  } catch (const boggle::Error& error) {
    require_printable(error.what());
  }
  return 0;
}
