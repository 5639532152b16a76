#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "search/frontier/layout.hpp"
#include "words/trie.hpp"

// The inner loop of the frontier search, once for each instruction set. docs/engine.md draws it.
namespace boggle::detail {

// States are advanced this many at a time: enough to overlap their loads, few enough for L1.
constexpr std::size_t chunk_size = 256;
// Kernels store whole vectors, so every output needs this much spare room.
constexpr std::size_t vector_slack = 16;

// Where a kernel appends. Each pointer is left past its last entry.
struct KernelOutput {
  Spot* spots;
  Slots* free;
  Spot* hits;                 // The states that end a word.
  Slots* hit_free = nullptr;  // And their free slots, unless this is null.
};

// Replaces the `count` states at `out.spots` and `out.free` with their successors, in order.
// Every kernel gives the same output.
using Kernel = void (*)(Layout& layout, std::size_t count, KernelOutput& out);

void advance_portable(Layout& layout, std::size_t count, KernelOutput& out);
void advance_avx2(Layout& layout, std::size_t count, KernelOutput& out);
void advance_avx512(Layout& layout, std::size_t count, KernelOutput& out);

struct NamedKernel {
  std::string_view name;
  Kernel advance;
};
// Those that this processor runs, best first.
std::vector<NamedKernel> available_kernels();
const NamedKernel& default_kernel();

// A chunk's states, with all that they need from the trie and the layout. Kernels take them eight
// at a time, and dead states fill up the last eight.
class alignas(64) Chunk {
  // Loading runs this far ahead of use, so that waiting for memory overlaps with arithmetic.
  static constexpr std::size_t lead = 24;
  static_assert(chunk_size % 8 == 0 && lead % 8 == 0, "each column starts on a 64-byte line");
  template <class T>
  using Column = std::array<T, chunk_size + lead + 8>;

 public:
  Column<Node> nodes;
  Column<Around> around;
  Column<Spot> spots;
  Column<Slots> free;

  [[gnu::always_inline]] Chunk(Layout& layout, std::size_t count, const KernelOutput& stack) {
    assert(count <= chunk_size);
    std::memcpy(spots.data(), stack.spots, count * sizeof(Spot));
    std::memcpy(free.data(), stack.free, count * sizeof(Slots));
    std::fill_n(&spots[count], lead + 8, Spot{Trie::dead_end, 0});
    std::fill_n(&free[count], 8, 0);
    for (std::size_t i = 0; i < lead; i += 8) load(layout.nodes(), layout.around(), i);
  }

  [[gnu::always_inline]] void load_ahead(const Node* trie, const Around* layout,
                                         std::size_t first) {
    load(trie, layout, first + lead);
  }

  [[gnu::noinline, gnu::cold]] void take_detours(Layout& layout, std::size_t first,
                                                 unsigned which) {
    for (; which != 0; which &= which - 1) {
      const std::size_t i = first + static_cast<std::size_t>(std::countr_zero(which));
      layout.take_detour(spots[i], free[i]);
      nodes[i] = layout.nodes()[spots[i].node];
    }
  }

 private:
  [[gnu::always_inline]] void load(const Node* trie, const Around* layout, std::size_t first) {
#pragma GCC unroll 8
    for (std::size_t i = first; i < first + 8; ++i) {
      nodes[i] = trie[spots[i].node];
      around[i] = layout[spots[i].place];
    }
  }
};

// For each set of directions, its members in the low bytes.
inline constexpr auto directions_in = [] {
  std::array<std::uint64_t, 256> table{};
  for (unsigned set = 1; set < table.size(); ++set) {
    table[set] = table[set & (set - 1)] << 8 | static_cast<unsigned>(std::countr_zero(set));
  }
  return table;
}();

}  // namespace boggle::detail
