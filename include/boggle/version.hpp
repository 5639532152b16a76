#pragma once

#include <string_view>

namespace boggle {

/// Such as "1.0.0".
std::string_view version();

/// The search code in use: "avx512", "avx2", "neon", "wasm-simd" or "portable". It is the best that
/// this processor runs, unless the environment variable BOGGLE_VECTOR_PATH names a lesser one.
std::string_view vector_path();

}  // namespace boggle
