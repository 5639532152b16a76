#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/grid.hpp"
#include "words/direct_trie.hpp"

namespace boggle::detail {

// Half of a narrow state: the index of its entry in the DirectTrie, and in the top byte its place.
// The other half has a bit for each free cell.
using Head = std::uint32_t;

// A few grids of one size, laid out for the narrow kernels. A place is one byte: the grid, and then
// the cell in the low `cell_bits`. So each direction is a fixed step.
class NarrowLayout {
 public:
  static constexpr std::size_t places = 256;

  // What depends only on the size of the grids, and on the rules of movement.
  struct Shape {
    Shape() = default;
    Shape(Size its_size, Adjacency adjacency);

    std::uint32_t cell_mask() const { return (1U << cell_bits) - 1; }

    Size size;
    int cell_bits = 0;
    // The bit of cell 0 among the free ones. Shifted down by a cell, they are that cell's window:
    // its own bit is this one, and those of its neighbours lie around it.
    std::uint32_t own_bit = 0;
    // A byte for each of the `directions`.
    std::uint64_t steps = 0;
    std::uint64_t window_slots = 0;
    // By cell: its neighbours, as bits of its window, and as a byte for each direction.
    alignas(64) std::array<std::uint32_t, 32> near{};
    std::array<std::uint64_t, 32> ways{};
  };

  // In a narrower grid, two directions would be the same step. In a larger one, the last cell
  // would have no bit among the free ones.
  static bool suits(Size size, Adjacency adjacency) {
    return size.columns >= 3 && size.columns <= 7 && (size.rows + 1) * size.columns < 32 &&
           !adjacency.wraps() && !adjacency.is_straight;
  }

  NarrowLayout(const DirectTrie& trie, const Alphabet& alphabet, Adjacency adjacency)
      : trie_(&trie), alphabet_(&alphabet), adjacency_(adjacency) {}

  // Starts again, with no grid.
  void clear(Size size);
  // Writes a head for each of its cells. Returns false for a board with a tile that is not a hole,
  // a Qu or one other symbol.
  bool add(const Board& board, Head* starts);
  std::size_t grids() const { return grids_; }
  bool is_full() const { return grids_ << shape_.cell_bits == places; }

  const DirectTrie::Entry* entries() const { return trie_->entries.data(); }
  const Shape& shape() const { return shape_; }
  // By place.
  const Symbol* symbols() const { return &symbols_[margin]; }
  // By place: a byte for each direction, with that neighbour's symbol or else `no_symbol`. Not
  // every kernel needs them, so they are made on demand.
  const std::uint64_t* around() {
    if (!has_around_) lay_around();
    return around_.data();
  }

 private:
  static constexpr std::size_t margin = 64;

  Symbol symbol_of_rare(std::u32string_view tile) const;
  void lay_around();

  const DirectTrie* trie_;
  const Alphabet* alphabet_;
  Adjacency adjacency_;
  Shape shape_;
  std::size_t grids_ = 0;
  bool has_around_ = false;
  alignas(64) std::array<Symbol, margin + places + margin> symbols_{};
  std::array<std::uint64_t, places> around_{};
};

}  // namespace boggle::detail
