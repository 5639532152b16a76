#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/grid.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// For few words and many small grids. A word can be on a grid only if each two letters running
// are neighbours somewhere there. That test takes a bit a grid, so it sifts 64 grids at once, and
// the few words that pass are traced on bitboards.
class ShortListSearch {
 public:
  static constexpr std::size_t max_grids = 64;

  struct Hit {
    std::size_t grid;
    WordId word;
  };

  explicit ShortListSearch(const WordSet& words);

  // The grids are at most 8x8, under the default Adjacency. Returns a bit for each grid
  // that it could not settle, whose hits are to be ignored.
  std::uint64_t search(std::span<const Grid> grids);
  // In the order of their words.
  std::span<const Hit> hits() const { return hits_; }

 private:
  using Cells = std::uint64_t;  // Bit 8 * row + column.
  using Grids = std::uint64_t;

  struct Bitboards {
    std::array<Cells, 32> by_symbol;
    Cells several;  // Tiles of several symbols, which count here as any of them, in any order.

    Cells of(Symbol symbol) const { return by_symbol[static_cast<unsigned char>(symbol)]; }
  };
  // Symbols in a row. In a short word the last one repeats.
  using Stretch = std::array<Symbol, 5>;
  struct Word {
    WordId id;
    Symbols symbols;
    bool repeats;                         // Some symbol.
    Stretch stretch;                      // Its rarest.
    std::array<std::uint16_t, 10> pairs;  // Its rarest, as indices into `pairs_`.
  };
  // A byte for each grid. Setting one needs no load, as setting a bit would.
  using Marks = std::array<std::uint64_t, max_grids / 8>;
  // The first two pairs: one that no word has, and one that every grid has.
  static constexpr std::uint16_t unwanted = 0;
  static constexpr std::uint16_t always = 1;

  std::uint16_t number_pair(Symbol a, Symbol b);
  template <std::size_t Columns>
  void lay(std::span<const Grid> grids, const std::array<Grids, 9>& by_width);
  void lay_several(const Grid& grid, Cell cell, std::size_t index);
  std::uint8_t* marks_of(std::size_t grid);
  Grids reachable(Stretch stretch, Grids grids) const;
  bool spells(const Word& word, std::size_t index);
  bool walk_back(std::size_t position, Cells options, Cells used);

  const Alphabet* alphabet_;
  std::vector<Word> words_;
  std::vector<std::pair<const Word*, Grids>> passed_;
  // By two symbols: where their pair's Marks start, in bytes.
  std::vector<std::array<std::uint16_t, 32>> marks_at_;
  std::vector<Marks> marks_;  // By pair: where the two are neighbours.
  std::vector<Grids> pairs_;  // The same, a bit a grid.
  std::vector<Bitboards> bitboards_;
  std::vector<Cells> reach_;  // For each symbol of the word in hand, where it could stand.
  int steps_left_ = 0;
  Grids unsettled_ = 0;
  std::vector<Hit> hits_;
};

}  // namespace boggle::detail
