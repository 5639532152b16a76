#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

// The inner loop of the frontier search, once for each instruction set. docs/engine.md draws it.
namespace boggle::detail {

struct Chunk;
struct NarrowChunk;

// Advances a chunk's states from `first` on, eight at a time, and appends their successors in
// order. It stops at an eight with a detour, and returns where that starts, or else the end. So its
// loop has no call that would cost it registers. Every kernel gives the same output.
using Kernel = std::size_t (*)(Chunk& chunk, std::size_t first);

std::size_t advance_portable(Chunk& chunk, std::size_t first);
std::size_t advance_avx2(Chunk& chunk, std::size_t first);
std::size_t advance_avx512(Chunk& chunk, std::size_t first);
std::size_t advance_neon(Chunk& chunk, std::size_t first);
std::size_t advance_wasm_simd(Chunk& chunk, std::size_t first);

// The same for the narrow search, which has no detours. Those kernels are in its folder.
using NarrowKernel = void (*)(NarrowChunk& chunk);

void advance_narrow_portable(NarrowChunk& chunk);  // The twin that tests compare the others with.
void advance_narrow_avx2(NarrowChunk& chunk);
void advance_narrow_avx512(NarrowChunk& chunk);
void advance_narrow_neon(NarrowChunk& chunk);

struct NamedKernel {
  std::string_view name;
  Kernel advance;
  NarrowKernel advance_narrow;  // Null where narrow states are no quicker.
};
// Those that this processor runs, best first.
std::vector<NamedKernel> available_kernels();
const NamedKernel& default_kernel();

}  // namespace boggle::detail
