#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "search/maze.hpp"
#include "words/trie.hpp"

// The inner loop of the frontier search, once for each instruction set. docs/engine.md draws it.
namespace boggle {

// States are advanced this many at a time: enough to overlap their loads, few enough for L1.
constexpr std::size_t chunk_size = 256;
// Kernels store whole vectors, so every output needs this much spare room.
constexpr std::size_t vector_slack = 16;

// Where a kernel appends. Each pointer is left past its last entry.
struct KernelOutput {
  Spot* spots;
  Slots* free;
  Spot* hits;  // The states that end a word.
};

// Replaces the `count` states at `out.spots` and `out.free` with their successors, in order.
// Every kernel gives the same output.
using Kernel = void (*)(Maze& maze, std::size_t count, KernelOutput& out);

void advance_portable(Maze& maze, std::size_t count, KernelOutput& out);
void advance_avx2(Maze& maze, std::size_t count, KernelOutput& out);
void advance_avx512(Maze& maze, std::size_t count, KernelOutput& out);

struct NamedKernel {
  std::string_view name;
  Kernel advance;
};
// Those that this processor runs, best first.
std::vector<NamedKernel> available_kernels();
const NamedKernel& default_kernel();

// A chunk's states, with all that they need from the trie and the maze.
struct alignas(64) Chunk {
  template <class T>
  using Column = std::array<T, chunk_size + 8>;

  Column<Node> nodes;
  Column<Around> around;
  Column<Spot> spots;
  Column<Slots> free;

  // The loads do not depend on each other, so their cache misses overlap. Eight dead states
  // follow the last.
  [[gnu::always_inline]] void load(Maze& maze, std::size_t count, const KernelOutput& stack) {
    const Node* const trie_nodes = maze.nodes();
    const Around* const maze_around = maze.around();
    Spot* const stack_spots = stack.spots;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) {
      const Around letters = maze_around[stack_spots[i].place];
      if ((letters & detour_flag) != 0) [[unlikely]] {
        maze.take_detour(stack_spots[i], stack.free[i]);
      }
      around[i] = letters;
      nodes[i] = trie_nodes[stack_spots[i].node];
    }
    std::memset(&nodes[count], 0, 8 * sizeof(Node));
    std::memset(&around[count], 0, 8 * sizeof(Around));
    std::memcpy(spots.data(), stack.spots, (count + 8) * sizeof(Spot));
    std::memcpy(free.data(), stack.free, (count + 8) * sizeof(Slots));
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

}  // namespace boggle
