#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/bytes.hpp"
#include "search/frontier/kernels/kernel.hpp"
#include "search/frontier/layout.hpp"

// What the kernels share.
namespace boggle::detail {

// Where a kernel appends. Each pointer is left past its last entry.
struct KernelOutput {
  States next;
  States hits;  // The states that end a word. Their free slots are left out if that column is null.
};

// Appends the successors of at most Chunk::capacity states. It may change those states, and any up
// to the next multiple of eight.
void advance(Kernel kernel, Layout& layout, States states, std::size_t count, KernelOutput& out);

// A byte for each of the `directions`: what `of` makes of the slot that lies that way.
template <class Of>
constexpr std::uint64_t by_direction(Of of) {
  std::uint64_t bytes = 0;
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const auto slot = static_cast<unsigned>(8 * directions[i].row + directions[i].column) % 64;
    bytes |= std::uint64_t{of(slot)} << 8 * i;
  }
  return bytes;
}
constexpr std::uint64_t neighbour_slots = by_direction([](unsigned slot) { return slot; });
constexpr std::uint64_t neighbour_bytes = by_direction([](unsigned slot) { return slot / 8; });
constexpr std::uint64_t neighbour_bits = by_direction([](unsigned slot) { return 1U << slot % 8; });

// For each set of eight things, its members in 16 bits each.
alignas(64) inline constexpr auto members_of = [] {
  std::array<std::array<std::uint16_t, 8>, 256> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for (unsigned rest = set, i = 0; rest != 0; rest &= rest - 1)
      table[set][i++] = static_cast<std::uint16_t>(std::countr_zero(rest));
  }
  return table;
}();

// Arm counts bits only in vectors, so a load is quicker.
inline constexpr auto sizes_of_sets = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned set = 0; set < table.size(); ++set)
    table[set] = static_cast<std::uint8_t>(std::popcount(set));
  return table;
}();

// Appends 8 * state + direction for each of the `open` directions. It needs room for eight.
[[gnu::always_inline]] inline std::uint16_t* list_moves(std::size_t state, unsigned open,
                                                        std::uint16_t* end) {
  const std::uint64_t first = std::uint64_t{state} * 0x0008'0008'0008'0008;
  std::array<std::uint64_t, 2> listed{};
  std::memcpy(listed.data(), &members_of[open], sizeof listed);
  listed = {listed[0] + first, listed[1] + first};
  std::memcpy(end, listed.data(), sizeof listed);
  return end + sizes_of_sets[open];
}

// A kernel's states, with all that they need from the trie and the layout. Dead states fill up the
// last eight.
struct Chunk {
  // Enough to overlap their loads, few enough for L1.
  static constexpr std::size_t capacity = 512;
  // Loading runs this far ahead of use, so that waiting for memory overlaps with arithmetic.
  static constexpr std::size_t lead = 24;
  static_assert(capacity % 64 == 0, "each column starts on a 64-byte line");
  template <class T>
  using Column = std::array<T, capacity>;

  alignas(64) Column<Node> nodes;
  Column<Around> around;
  // For kernels that make the children in a second pass: the open directions, and what a child
  // inherits.
  Column<std::uint8_t> open;
  Column<Spot> bases;  // The place, and the first child.
  Column<Slots> still_free;

  const Layout& layout;
  States states;
  std::size_t count;
  KernelOutput& out;

  Chunk(const Layout& its_layout, States its_states, std::size_t its_count, KernelOutput& its_out)
      : layout(its_layout), states(its_states), count(its_count), out(its_out) {}

  // Each loads the eight states from `first` on.
  [[gnu::always_inline]] void load_nodes(const Node* trie, const Spot* spots, std::size_t first) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < 8; ++i) nodes[first + i] = trie[spots[first + i].node];
  }
  [[gnu::always_inline]] void load_around(const Around* by_place, const Spot* spots,
                                          std::size_t first) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < 8; ++i) around[first + i] = by_place[spots[first + i].place];
  }
};

}  // namespace boggle::detail
