#include "search/frontier/kernels/kernel.hpp"

#include <cstdlib>

#include "boggle/version.hpp"

namespace boggle::detail {

std::vector<NamedKernel> available_kernels() {
  std::vector<NamedKernel> kernels;
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
      __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq")) {
    kernels.push_back({"avx512", advance_avx512, advance_narrow_avx512});
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    kernels.push_back({"avx2", advance_avx2, advance_narrow_avx2});
  }
#elif defined(__aarch64__)
  kernels.push_back({"neon", advance_neon, advance_narrow_neon});
#elif defined(__wasm_simd128__)
  kernels.push_back({"wasm-simd", advance_wasm_simd, nullptr});
#endif
  kernels.push_back({"portable", advance_portable, nullptr});
  return kernels;
}

const NamedKernel& default_kernel() {
  static const NamedKernel chosen = [] {
    const auto kernels = available_kernels();
    const char* const wanted = std::getenv("BOGGLE_VECTOR_PATH");
    for (const NamedKernel& kernel : kernels) {
      if (wanted != nullptr && kernel.name == wanted) return kernel;
    }
    return kernels.front();
  }();
  return chosen;
}

}  // namespace boggle::detail

namespace boggle {

using namespace detail;

std::string_view vector_path() { return default_kernel().name; }

}  // namespace boggle
