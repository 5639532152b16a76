#include "search/narrow/narrow_layout.hpp"

#include <cassert>
#include <cstring>

#include "base/bytes.hpp"

namespace boggle::detail {

NarrowLayout::Shape::Shape(Size its_size, Adjacency adjacency)
    : size(its_size), cell_bits(area(size) <= 16 ? 4 : 5), own_bit(2U << size.columns) {
  for (std::size_t i = 0; i < directions.size(); ++i) {
    const int step = directions[i].row * size.columns + directions[i].column;
    const auto slot = static_cast<unsigned>(size.columns + 1 + step);
    steps |= std::uint64_t{static_cast<std::uint8_t>(step)} << 8 * i;
    window_slots |= std::uint64_t{slot} << 8 * i;
    for (std::size_t index = 0; index < area(size) && adjacency.goes(i); ++index) {
      const Cell cell = cell_at(index, size);
      if (!is_inside({cell.row + directions[i].row, cell.column + directions[i].column}, size))
        continue;
      near[index] |= 1U << slot;
      ways[index] |= std::uint64_t{0xFF} << 8 * i;
    }
  }
}

void NarrowLayout::clear(Size size) {
  assert(suits(size, adjacency_));
  if (size != shape_.size) shape_ = Shape(size, adjacency_);
  grids_ = 0;
  has_around_ = false;
}

// A plain Q has none, since its symbol stands for Qu.
Symbol NarrowLayout::symbol_of_rare(std::u32string_view tile) const {
  if (tile == U"qu") return trie_->qu;
  const Symbol symbol = tile.size() == 1 ? alphabet_->single(tile[0]) : no_symbol;
  return symbol == trie_->qu ? no_symbol : symbol;
}

bool NarrowLayout::add(const Board& board, Head* starts) {
  assert(board.size() == shape_.size && !is_full());
  const Alphabet& alphabet = *alphabet_;
  const Symbol qu = trie_->qu;
  auto place = static_cast<Head>(grids_ << shape_.cell_bits);
  Symbol* const symbols = &symbols_[margin];
  for (const Tile& tile : tiles_of(board)) {
    Symbol symbol = alphabet.single_if_low(tile);
    if (symbol == no_symbol || symbol == qu) [[unlikely]] {
      symbol = symbol_of_rare(text_of(tile, board));
      if (symbol == no_symbol && tile != hole_tile) return false;
    }
    symbols[place] = symbol;
    *starts++ =
        place++ << DirectTrie::index_bits | (DirectTrie::root_base + static_cast<Head>(symbol));
  }
  ++grids_;
  return true;
}

void NarrowLayout::lay_around() {
  static_assert(directions[0] == Cell{-1, -1} && directions[3] == Cell{0, -1} &&
                directions[4] == Cell{1, -1} && directions[7] == Cell{0, 1});
  const std::ptrdiff_t columns = shape_.size.columns;
  const std::size_t cells = area(shape_.size);
  for (std::size_t grid = 0; grid < grids_; ++grid) {
    const std::size_t first = grid << shape_.cell_bits;
    for (std::size_t cell = 0; cell < cells; ++cell) {
      const Symbol* const here = symbols() + first + cell;
      auto* const out = reinterpret_cast<Symbol*>(&around_[first + cell]);
      std::memcpy(out, here - columns - 1, 4);
      out[3] = here[-1];
      std::memcpy(out + 4, here + columns - 1, 4);
      out[7] = here[1];
    }
  }
  for (std::size_t grid = 0; grid < grids_; ++grid) {
    std::uint64_t* const around = &around_[grid << shape_.cell_bits];
    for (std::size_t cell = 0; cell < cells; ++cell)
      around[cell] =
          (around[cell] & shape_.ways[cell]) | (no_symbol * each_byte & ~shape_.ways[cell]);
  }
  has_around_ = true;
}

}  // namespace boggle::detail
