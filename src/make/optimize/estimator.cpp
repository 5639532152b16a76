#include "make/optimize/estimator.hpp"

#include <algorithm>

namespace boggle::detail {

Estimator::Estimator(const Scorer& scorer, const Board& shape)
    : alphabet_(&scorer.words().lexicon.alphabet) {
  const Size size = shape.size();
  if (area(size) > 64 || scorer.prices().goes_by_path() || scorer.rules().straight) return;
  const Grid grid = Grid::whole(shape, scorer.search().adjacency());
  neighbours_.resize(area(size));
  for (std::size_t cell = 0; cell < area(size); ++cell) {
    grid.for_each_neighbour(cell_at(cell, size), [&](Cell next) {
      neighbours_[cell].push_back(static_cast<std::uint8_t>(index_of(next, size)));
    });
  }

  triples_.resize(32);
  const Lexicon& lexicon = scorer.words().lexicon;
  for (const WordId word : scorer.words().trie.words) {
    const int length = lexicon.length(word);
    if (!scorer.prices().counts(length)) continue;
    // A long word is seldom there in full.
    const std::uint32_t weight = 64U >> std::clamp(length - 7, 0, 6);
    const Symbols symbols = lexicon.symbols(word);
    const auto at = [&](std::size_t i) { return static_cast<unsigned char>(symbols[i]); };
    for (std::size_t i = 2; i < symbols.size(); ++i) {
      Ends& ends = triples_[at(i - 1)];
      ends[at(i)][at(i - 2)].weight = ends[at(i - 2)][at(i)].weight += weight;
    }
  }
}

std::int64_t Estimator::estimate(const Board& board) {
  std::array<std::uint8_t, 64> symbols{};
  for (std::size_t cell = 0; cell < neighbours_.size(); ++cell) {
    const char32_t first = text_of(tiles_of(board)[cell], board)[0];
    symbols[cell] = static_cast<std::uint8_t>(alphabet_->single(first));
  }
  const std::uint32_t number = ++boards_;
  std::int64_t sum = 0;
  for (std::size_t cell = 0; cell < neighbours_.size(); ++cell) {
    Ends& ends = triples_[symbols[cell]];
    std::array<std::size_t, directions.size()> around;
    const std::size_t count = neighbours_[cell].size();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < around.size(); ++i) {
      if (i == count) break;
      around[i] = symbols[neighbours_[cell][i]];
#pragma GCC unroll 8
      for (std::size_t k = 0; k < i; ++k) {
        Triple& triple = ends[around[i]][around[k]];
        sum += triple.weight * std::uint32_t{triple.seen_on != number};
        triple.seen_on = ends[around[k]][around[i]].seen_on = number;
      }
    }
  }
  return sum;
}

}  // namespace boggle::detail
