#pragma once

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

// The first byte picks the language.
// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const auto codes = boggle::Language::codes();
  std::istringstream input(std::string(data + 1, data + size));
  try {
    fuzz(input, boggle::Language::named(codes[data[0] % codes.size()]));
  } catch (const boggle::Error& error) {
    require_printable(error.what());
  }
  return 0;
}
