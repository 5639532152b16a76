#include "search/short_list/short_list.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <numeric>
#include <set>
#include <utility>

namespace boggle::detail {
namespace {

std::uint64_t neighbours(std::uint64_t cells) {
  const std::uint64_t beside =
      (cells << 1 & 0xFEFE'FEFE'FEFE'FEFE) | (cells >> 1 & 0x7F7F'7F7F'7F7F'7F7F);
  return beside | (cells | beside) << 8 | (cells | beside) >> 8;
}

}  // namespace

ShortListSearch::ShortListSearch(const WordSet& words)
    : alphabet_(&words.lexicon.alphabet), marks_at_(32), marks_(always + 1), bitboards_(max_grids) {
  // The words themselves are the best guess at which symbols the grids will have.
  std::array<double, 32> uses{};
  for (const WordId id : words.trie.words) {
    for (const Symbol symbol : words.lexicon.symbols(id))
      ++uses[static_cast<unsigned char>(symbol)];
  }
  const auto by_rarity = [&](Symbols symbols, std::size_t size) {
    std::vector<std::pair<double, Symbols>> parts;
    for (std::size_t at = 0; at + size <= symbols.size(); ++at) {
      auto& [chance, part] = parts.emplace_back(1, symbols.substr(at, size));
      for (const Symbol symbol : part) chance *= uses[static_cast<unsigned char>(symbol)];
    }
    std::sort(parts.begin(), parts.end());
    return parts;
  };
  for (const WordId id : words.trie.words) {
    const Symbols symbols = words.lexicon.symbols(id);
    const bool repeats = std::set(symbols.begin(), symbols.end()).size() < symbols.size();
    Word word{id, symbols, repeats, {}, {}};
    const Symbols rarest =
        by_rarity(symbols, std::min(word.stretch.size(), symbols.size()))[0].second;
    word.stretch.fill(rarest.back());
    std::copy(rarest.begin(), rarest.end(), word.stretch.begin());
    word.pairs.fill(always);
    const auto pairs = by_rarity(symbols, 2);
    for (std::size_t i = 0; i < std::min(word.pairs.size(), pairs.size()); ++i)
      word.pairs[i] = number_pair(pairs[i].second[0], pairs[i].second[1]);
    reach_.resize(std::max(reach_.size(), symbols.size()));
    words_.push_back(word);
  }
  pairs_.resize(marks_.size());
}

std::uint16_t ShortListSearch::number_pair(Symbol a, Symbol b) {
  std::uint16_t& at = marks_at_[static_cast<unsigned char>(a)][static_cast<unsigned char>(b)];
  if (at == unwanted) {
    at = static_cast<std::uint16_t>(marks_.size() * sizeof(Marks));
    marks_at_[static_cast<unsigned char>(b)][static_cast<unsigned char>(a)] = at;
    marks_.emplace_back();
  }
  return at / sizeof(Marks);
}

// Bit 8 * i + j comes from byte i of word j.
std::uint8_t* ShortListSearch::marks_of(std::size_t grid) {
  return reinterpret_cast<std::uint8_t*>(marks_.data()) + grid % 8 * 8 + grid / 8;
}

std::uint64_t ShortListSearch::search(std::span<const Grid> grids) {
  assert(!grids.empty() && grids.size() <= max_grids);
  std::memset(marks_.data(), 0, marks_.size() * sizeof(Marks));
  std::memset(bitboards_.data(), 0, grids.size() * sizeof(Bitboards));
  hits_.clear();
  unsettled_ = 0;
  std::array<Grids, 9> by_width{};
  for (std::size_t i = 0; i < grids.size(); ++i)
    by_width[static_cast<std::size_t>(grids[i].size.columns)] |= Grids{1} << i;
  lay<8>(grids, by_width);
  std::transform(marks_.begin(), marks_.end(), pairs_.begin(), [](const Marks& marks) {
    return std::accumulate(marks.rbegin(), marks.rend(), Grids{0},
                           [](Grids high, Grids low) { return 2 * high + low; });
  });
  pairs_[always] = ~Grids{0} >> (max_grids - grids.size());

  // Each stage lists what passes, so that no branch depends on that.
  passed_.resize(words_.size());
  auto* end = passed_.data();
  for (const Word& word : words_) {
    Grids possible = ~unsettled_;
    for (const std::uint16_t index : word.pairs) possible &= pairs_[index];
    *end = {&word, possible};
    end += possible != 0 ? 1 : 0;
  }
  auto* kept = passed_.data();
  for (const auto& [word, possible] : std::span(passed_.data(), end)) {
    *kept = {word, reachable(word->stretch, possible)};
    kept += kept->second != 0 ? 1 : 0;
  }
  for (auto [word, possible] : std::span(passed_.data(), kept)) {
    for (; possible != 0; possible &= possible - 1) {
      const auto grid = static_cast<std::size_t>(std::countr_zero(possible));
      if (spells(*word, grid)) hits_.push_back({grid, word->id});
    }
  }
  return unsettled_;
}

// Those of `grids` where the symbols could stand, if a path might stay put or run over an edge.
ShortListSearch::Grids ShortListSearch::reachable(Stretch stretch, Grids grids) const {
  const auto near = [](Cells cells) {
    cells |= cells << 1 | cells >> 1;
    return cells | cells << 8 | cells >> 8;
  };
  Grids kept = 0;
  for (; grids != 0; grids &= grids - 1) {
    const int grid = std::countr_zero(grids);
    const Bitboards& boards = bitboards_[static_cast<std::size_t>(grid)];
    const Cells second = near(boards.of(stretch[0])) & boards.of(stretch[1]);
    const Cells fourth = near(boards.of(stretch[4])) & boards.of(stretch[3]);
    kept |= Grids{(near(second) & boards.of(stretch[2]) & near(fourth)) != 0} << grid;
  }
  return kept;
}

// One width after the other, so that a row needs no loop and the number of rows is predicted.
template <std::size_t Columns>
void ShortListSearch::lay(std::span<const Grid> grids, const std::array<Grids, 9>& by_width) {
  const Alphabet& alphabet = *alphabet_;
  const auto* const marks_at = marks_at_.data();
  for (Grids rest = by_width[Columns]; rest != 0; rest &= rest - 1) {
    const auto index = static_cast<std::size_t>(std::countr_zero(rest));
    const Grid& grid = grids[index];
    assert(is_small(grid.size) && grid.adjacency == Adjacency());
    Cells* const by_symbol = bitboards_[index].by_symbol.data();
    std::uint8_t* const marks = marks_of(index);
    std::array<std::size_t, Columns> row{};
    const Tile* tile = grid.tiles;
    const Tile* const end = tile + area(grid.size);
    for (Cells cell = 1; tile != end; cell <<= 8 - Columns) {
      const bool is_top = cell == 1;
      const std::array<std::size_t, Columns> above = row;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Columns; ++i, cell <<= 1) {
        row[i] = static_cast<std::uint8_t>(alphabet.single_if_low(*tile++));
        by_symbol[row[i]] |= cell;
        if (i > 0) marks[marks_at[row[i]][row[i - 1]]] = 1;
      }
      if (is_top) continue;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < Columns; ++i) {
        const std::uint16_t* const with = marks_at[row[i]].data();
        if (i > 0) marks[with[above[i - 1]]] = 1;
        marks[with[above[i]]] = 1;
        if (i + 1 < Columns) marks[with[above[i + 1]]] = 1;
      }
    }
    for (Cells others = bitboards_[index].of(no_symbol); others != 0; others &= others - 1)
      lay_several(grid, {std::countr_zero(others) / 8, std::countr_zero(others) % 8}, index);
  }
  if constexpr (Columns > 1) lay<Columns - 1>(grids, by_width);
}

// Loosely, such a tile's symbols are next to every symbol.
void ShortListSearch::lay_several(const Grid& grid, Cell cell, std::size_t index) {
  const std::u32string_view text = text_of(grid.tile(cell), *grid.board);
  if (!is_ordinary(text)) unsettled_ |= Grids{1} << index;
  const Cells bit = Cells{1} << (8 * cell.row + cell.column);
  for (const Symbol symbol : alphabet_->encode(text)) {
    bitboards_[index].several |= bit;
    bitboards_[index].by_symbol[static_cast<unsigned char>(symbol)] |= bit;
    for (const std::uint16_t at : marks_at_[static_cast<unsigned char>(symbol)])
      marks_of(index)[at] = 1;
  }
}

bool ShortListSearch::spells(const Word& word, std::size_t index) {
  const Bitboards& boards = bitboards_[index];
  const Cells several = boards.several;
  Cells* reach = reach_.data();
  Cells here = *reach = boards.of(word.symbols[0]);
  Cells touched = here;
  for (const Symbol symbol : word.symbols.substr(1)) {
    here = (neighbours(here) | (here & several)) & boards.of(symbol);
    touched |= * ++reach = here;
  }
  const bool is_sure = (touched & several) == 0;
  if (here == 0 || (is_sure && !word.repeats)) return here != 0;
  steps_left_ = is_sure ? 1000 : -1;
  const bool found = walk_back(word.symbols.size() - 1, here, 0);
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
