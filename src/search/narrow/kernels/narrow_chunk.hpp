#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/frontier/kernels/chunk.hpp"
#include "search/narrow/narrow_layout.hpp"

// What the narrow kernels share.
namespace boggle::detail {

// Some narrow states in a row, as two columns.
struct NarrowStates {
  Head* heads;
  std::uint32_t* free;

  NarrowStates operator+(std::size_t count) const { return {heads + count, free + count}; }
};

// A kernel's work. It appends to `next` and `hits` in order, and leaves each past its last entry.
struct NarrowChunk {
  static constexpr std::size_t capacity = 256;  // So that a byte can name a state.
  // Kernels take whole vectors. Dead states fill up the last of these, and each output has this
  // much room past its end.
  static constexpr std::size_t stride = 16;
  // Loading runs this far ahead of use, so that waiting for memory overlaps with arithmetic.
  static constexpr std::size_t lead = 32;
  template <class T>
  using Column = std::array<T, capacity>;

  NarrowLayout& layout;
  NarrowStates states;
  std::size_t count;
  NarrowStates next;
  // The heads that end a word, each with its number of Qus in place of its cell.
  Head* hits;
};

// Each kernel finds the moves in one pass, and makes the children in another. This is what the
// first leaves for the second, by state.
struct Parents {
  alignas(64) NarrowChunk::Column<std::uint64_t> around;
  NarrowChunk::Column<Head> bases;  // The place, and the entry's base.
  NarrowChunk::Column<std::uint32_t> still_free;
  std::array<std::uint8_t, NarrowChunk::capacity + 32> open;  // A bit for each direction.
};

// For each set of directions, a shuffle of eight symbols and eight steps. It gives a lane to each
// member, with its symbol in the lowest byte and its step in the highest.
alignas(32) inline constexpr auto child_lanes = [] {
  std::array<std::array<std::uint32_t, 8>, 256> table{};
  for (std::size_t set = 0; set < table.size(); ++set) {
    for (std::size_t i = 0; i < 8; ++i)
      table[set][i] = 0x0880'8000U + 0x0100'0001U * members_of[set][i];
  }
  return table;
}();

}  // namespace boggle::detail
