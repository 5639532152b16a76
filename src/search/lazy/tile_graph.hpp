#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "search/grid.hpp"
#include "text/alphabet.hpp"

namespace boggle::detail {

// A grid as symbols, for reading words from their start or from their end.
//
// A set of cells is kept as their slots, a bit each. Up to 64 cells have a slot of their own. On a
// larger grid the slots repeat in blocks of at most 8x8.
class TileGraph {
 public:
  // In a face, it stands for any digit of an escaped letter.
  static constexpr Symbol any_digit = no_symbol + 1;

  struct Vertex {
    std::uint64_t slot = 0;
    std::uint64_t near = 0;                     // The slots of the cells that may follow it.
    std::array<std::uint32_t, 8> neighbours{};  // Those cells, in the order of their slots.
    std::uint32_t singles = 0;                  // A bit for each symbol that is a whole face.
    // Its longer faces, in `faces`.
    std::uint32_t faces_begin = 0;
    std::uint32_t faces_end = 0;
    bool is_wild = false;

    std::uint32_t neighbour_in(std::uint64_t its_slot) const {
      return neighbours[static_cast<std::size_t>(std::popcount(near & (its_slot - 1)))];
    }
  };

  TileGraph(const Grid& grid, const Alphabet& alphabet, bool backwards);

  std::vector<Vertex> vertices;          // By cell.
  std::string faces = {no_symbol};       // Each ends in `no_symbol`.
  std::uint32_t start_longer_faces = 0;  // A bit for each symbol that does.

  bool has_few_cells() const { return vertices.size() <= 64; }
  // By cell: the slots of those that may follow it and have `symbol` as a face.
  const std::uint64_t* fitting(Symbol symbol) const {
    return &fitting_[static_cast<std::size_t>(symbol) * vertices.size()];
  }
  // Whether a path with these slots is wide enough to touch two cells of one slot.
  bool spans_a_block(std::uint64_t slots) const {
    constexpr std::uint64_t low = 0x7F7F'7F7F'7F7F'7F7F;
    const int rows = std::popcount((((slots & low) + low) | slots) & ~low);
    for (const int half : {32, 16, 8}) slots |= slots >> half;
    return rows >= block_.rows || std::popcount(slots & 0xFF) >= block_.columns;
  }

 private:
  void read_tile(std::u32string_view text, const Alphabet& alphabet, bool backwards,
                 Vertex& vertex);
  void give_slots(const Grid& grid);
  void join(const Grid& grid, Cell cell, bool backwards);

  std::vector<std::uint64_t> fitting_;
  Size block_{9, 9};  // The smallest, or more than 8 along a side that has just one.
};

}  // namespace boggle::detail
