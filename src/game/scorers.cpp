#include "game/scorers.hpp"

#include <algorithm>

#include "words/stock.hpp"

namespace boggle::detail {
namespace {

// Of a grid without wildcards.
LetterPairs pairs_on(const Grid& grid) {
  LetterPairs pairs;
  for (std::size_t cell = 0; cell < area(grid.size); ++cell) {
    any_face(text_of(grid.tiles[cell], *grid.board), [&](std::u32string_view face) {
      for (std::size_t i = 0; i < face.size(); ++i)
        pairs.emplace(i == 0 ? 0 : face[i - 1], face[i]);
      grid.for_each_neighbour(cell_at(cell, grid.size), [&](Cell next) {
        any_face(text_of(grid.tile(next), *grid.board), [&](std::u32string_view other) {
          pairs.emplace(face.back(), other[0]);
          return false;
        });
      });
      return false;
    });
  }
  return pairs;
}

}  // namespace

Scorer& Scorers::whole() {
  if (!whole_) whole_ = std::make_unique<Scorer>(dictionary_, rules());
  return *whole_;
}

// Past these limits, it is quicker to unpack every word once. With wrapping or a tile of several
// faces, the search would choose other paths among fewer words.
Scorer& Scorers::for_board(const Board& board) {
  constexpr std::size_t most_cells = 36;
  constexpr int most_boards = 12;
  const Stock& stock = Stock::of(dictionary_);
  const std::vector<Tile>& tiles = tiles_of(board);
  partial_.reset();
  const auto has_one_face = [&](Tile tile) {
    return tile != wildcard_tile && text_of(tile, board).find('|') == std::u32string_view::npos;
  };
  if (whole_ || !stock.is_packed() || tiles.size() > most_cells || rules().wrap ||
      !std::all_of(tiles.begin(), tiles.end(), has_one_face) || ++partial_boards_ > most_boards)
    return whole();
  const LetterPairs pairs = pairs_on(Grid::whole(board, Adjacency(rules())));
  partial_ = std::make_unique<Scorer>(stock.within(pairs), rules());
  return *partial_;
}

}  // namespace boggle::detail
