#include "search/short_list/short_list.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

namespace boggle::detail {
namespace {

std::uint64_t neighbours(std::uint64_t cells) {
  const std::uint64_t beside =
      (cells << 1 & 0xFEFE'FEFE'FEFE'FEFE) | (cells >> 1 & 0x7F7F'7F7F'7F7F'7F7F);
  return beside | (cells | beside) << 8 | (cells | beside) >> 8;
}

}  // namespace

ShortListSearch::Cells ShortListSearch::Bitboards::after(Cells cells) const {
  return neighbours(cells) | (cells & several);
}

ShortListSearch::ShortListSearch(const WordSet& words)
    : alphabet_(&words.lexicon.alphabet), pairs_(always + 1), bitboards_(max_grids) {
  for (const WordId id : words.trie.words) {
    Word word{id, words.lexicon.symbols(id), {}};
    word.pairs.fill(always);
    for (std::size_t i = 0; i < word.pairs.size() && i + 1 < word.symbols.size(); ++i) {
      const auto [low, high] = std::minmax(word.symbols[i], word.symbols[i + 1]);
      word.pairs[i] = static_cast<std::uint16_t>(32 * low + high);
    }
    reach_.resize(std::max(reach_.size(), word.symbols.size()));
    words_.push_back(word);
  }
}

std::uint64_t ShortListSearch::search(std::span<const Grid> grids) {
  assert(!grids.empty() && grids.size() <= max_grids);
  std::fill(pairs_.begin(), pairs_.end(), 0);
  std::fill_n(bitboards_.begin(), grids.size(), Bitboards{});
  hits_.clear();
  unsettled_ = 0;
  for (std::size_t i = 0; i < grids.size(); ++i) lay(grids[i], i);
  for (Symbol low = 0; low < symbol_count; ++low) {
    for (Symbol high = low; high < symbol_count; ++high) pair(low, high) |= pair(high, low);
  }
  pairs_[always] = ~Grids{0} >> (max_grids - grids.size());

  // Listing first and tracing later keeps the unpredictable branches out of the listing.
  passed_.resize(words_.size());
  std::size_t count = 0;
  for (const Word& word : words_) {
    Grids possible = ~unsettled_;
    for (const std::uint16_t index : word.pairs) possible &= pairs_[index];
    passed_[count] = {&word, possible};
    count += possible != 0 ? 1 : 0;
  }
  for (auto [word, possible] : std::span(passed_.data(), count)) {
    for (possible = reachable(word->symbols, possible); possible != 0; possible &= possible - 1) {
      const auto grid = static_cast<std::size_t>(std::countr_zero(possible));
      if (spells(word->symbols, grid)) hits_.push_back({grid, word->id});
    }
  }
  return unsettled_;
}

// Those of `grids` where the word stands if tiles may be used again.
ShortListSearch::Grids ShortListSearch::reachable(Symbols word, Grids grids) const {
  Grids kept = 0;
  for (; grids != 0; grids &= grids - 1) {
    const int grid = std::countr_zero(grids);
    const Bitboards& boards = bitboards_[static_cast<std::size_t>(grid)];
    Cells here = boards.of(word[0]);
    for (const Symbol symbol : word.substr(1)) here = boards.after(here) & boards.of(symbol);
    kept |= Grids{here != 0} << grid;
  }
  return kept;
}

void ShortListSearch::lay(const Grid& grid, std::size_t index) {
  assert(is_small(grid.size) && grid.diagonals && !grid.wraps());
  const Alphabet& alphabet = *alphabet_;
  const Grids bit = Grids{1} << index;
  const auto [rows, columns] = grid.size;
  Cells* const by_symbol = bitboards_[index].by_symbol.data();
  Grids* const pairs = pairs_.data();
  const Tile* tile = grid.tiles;
  std::array<std::uint8_t, 10> last_row;
  last_row.fill(no_symbol);
  for (int row = 0; row < rows; ++row) {
    Cells cell = Cells{1} << 8 * row;
    std::size_t left = no_symbol;
    std::size_t above_left = no_symbol;
    std::size_t above = last_row[0];
    for (int column = 0; column < columns; ++column, cell <<= 1) {
      const auto symbol = static_cast<std::uint8_t>(alphabet.single_if_low(*tile++));
      if (symbol == no_symbol) lay_several(grid, {row, column}, index);
      const std::size_t above_right = last_row[static_cast<std::size_t>(column) + 1];
      Grids* const next_to = pairs + std::size_t{32} * symbol;
      by_symbol[symbol] |= cell;
      next_to[left] |= bit;
      next_to[above_left] |= bit;
      next_to[above] |= bit;
      next_to[above_right] |= bit;
      above_left = std::exchange(above, above_right);
      left = last_row[static_cast<std::size_t>(column)] = symbol;
    }
  }
}

// Loosely, such a tile's symbols are next to every symbol.
void ShortListSearch::lay_several(const Grid& grid, Cell cell, std::size_t index) {
  const std::u32string_view text = text_of(grid.tile(cell), *grid.board);
  if (!is_ordinary(text)) unsettled_ |= Grids{1} << index;
  const Cells bit = Cells{1} << (8 * cell.row + cell.column);
  for (const Symbol symbol : alphabet_->encode(text)) {
    bitboards_[index].several |= bit;
    bitboards_[index].by_symbol[static_cast<unsigned char>(symbol)] |= bit;
    for (Symbol other = 0; other < symbol_count; ++other) pair(symbol, other) |= Grids{1} << index;
  }
}

bool ShortListSearch::spells(Symbols word, std::size_t index) {
  const Bitboards& boards = bitboards_[index];
  Cells touched = reach_[0] = boards.of(word[0]);
  for (std::size_t i = 1; i < word.size(); ++i) {
    touched |= reach_[i] = boards.after(reach_[i - 1]) & boards.of(word[i]);
  }
  steps_left_ = (touched & boards.several) == 0 ? 1000 : -1;
  const bool found = walk_back(word.size() - 1, reach_[word.size() - 1], 0);
  if (steps_left_ < 0) unsettled_ |= Grids{1} << index;
  return found;
}

bool ShortListSearch::walk_back(std::size_t position, Cells options, Cells used) {
  for (; options != 0 && --steps_left_ >= 0; options &= options - 1) {
    const Cells cell = options & (0 - options);
    if (position == 0 ||
        walk_back(position - 1, neighbours(cell) & reach_[position - 1] & ~used, used | cell)) {
      return true;
    }
  }
  return false;
}

}  // namespace boggle::detail
