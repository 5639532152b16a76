#include "make/generate/planter.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "search/grid.hpp"

namespace boggle::detail {
namespace {

// How many letters of `word` the tile spells: 0 if it does not fit.
std::size_t spelled_by(const Tile& tile, const BoardBuilder& builder, std::u32string_view word,
                       bool is_first) {
  if (tile < first_compound) return tile == word[0] || tile == wildcard_tile ? 1 : 0;
  std::size_t size = 0;
  const std::u32string_view text = builder.text_of(tile);
  any_face(text, [&](std::u32string_view face) {
    if (word.starts_with(face) && may_stand(text, is_first, face.size() == word.size()))
      size = face.size();
    return size > 0;
  });
  return size;
}

// Inlined, it would swell the frames of recursions that go as deep as a word is long.
[[gnu::noinline]] std::vector<Tile> tiles_for(std::u32string_view word, bool is_first,
                                              const TileSource& source, BoardBuilder& builder,
                                              Random& random) {
  if (!source.has_dice()) {
    const bool qu = word.starts_with(U"qu") && builder.q_is_qu();
    return {builder.tile_for(word.substr(0, qu ? 2 : 1))};
  }
  std::vector<Tile> tiles;
  std::copy_if(source.tiles().begin(), source.tiles().end(), std::back_inserter(tiles),
               [&](Tile tile) { return spelled_by(tile, builder, word, is_first) > 0; });
  random.shuffle(tiles);
  return tiles;
}

struct Planter {
  const TileSource& source;
  Draft& draft;
  Random& random;
  Grid grid;
  std::vector<std::size_t> path{};
  int steps_left = 3000;

  bool plant_in_one_of(std::vector<std::size_t> cells, std::u32string_view word) {
    random.shuffle(cells);
    // Sharing tiles leaves room for more words.
    std::stable_partition(cells.begin(), cells.end(),
                          [&](std::size_t cell) { return draft[cell] != Draft::unset; });
    for (const std::size_t cell : cells) {
      if (std::find(path.begin(), path.end(), cell) != path.end()) continue;
      if (draft[cell] != Draft::unset) {
        if (go_on_from(cell, word)) return true;
        continue;
      }
      for (const Tile tile : tiles_for(word, path.empty(), source, draft.tiles, random)) {
        if (--steps_left < 0) return false;
        if (source.set(draft, cell, tile) && go_on_from(cell, word)) return true;
        source.set(draft, cell, Draft::unset);
      }
    }
    return false;
  }

  bool go_on_from(std::size_t cell, std::u32string_view word) {
    const std::size_t size = spelled_by(draft[cell], draft.tiles, word, path.empty());
    if (size == word.size()) {
      draft.routes.push_back(path);
      draft.routes.back().push_back(cell);
      return true;
    }
    if (size == 0 || --steps_left < 0) return false;
    std::vector<std::size_t> next;
    const auto add = [&](Cell neighbour) {
      next.push_back(index_of(neighbour, grid.size));
      return false;
    };
    if (!grid.adjacency.is_straight || path.empty()) {
      grid.any_neighbour(cell_at(cell, grid.size), add);
    } else if (const auto beyond =
                   grid.beyond(cell_at(path.back(), grid.size), cell_at(cell, grid.size))) {
      add(*beyond);
    }
    path.push_back(cell);
    const bool planted = plant_in_one_of(std::move(next), word.substr(size));
    path.pop_back();
    return planted;
  }
};

}  // namespace

bool plant(std::u32string_view word, const TileSource& source, const Rules& rules, Draft& draft,
           Random& random) {
  const std::size_t cells = area(source.size());
  std::vector<std::size_t> starts(std::min<std::size_t>(cells, 64));
  for (std::size_t i = 0; i < starts.size(); ++i) starts[i] = cells <= 64 ? i : random.below(cells);
  return Planter{source, draft, random, Grid::whole(draft.board(), Adjacency(rules))}
      .plant_in_one_of(starts, word);
}

bool any_spelling(std::u32string_view word, const TileSource& source, BoardBuilder& builder,
                  Random& random, const std::function<bool(const Spelling&)>& accept) {
  // The tiles are laid in a row, only to find their dice.
  std::optional<Draft> row;
  if (source.has_dice()) row = source.blank();
  Spelling spelling;
  int steps_left = 10'000;
  const auto spell = [&](const auto& spell_on, std::u32string_view rest) -> bool {
    if (rest.empty()) return accept(spelling);
    const std::size_t cell = spelling.tiles.size();
    if (cell == source.room()) return false;
    for (const Tile tile : tiles_for(rest, cell == 0, source, builder, random)) {
      if (--steps_left < 0) return true;
      if (row && !source.set(*row, cell, tile)) continue;
      const std::size_t size = spelled_by(tile, builder, rest, cell == 0);
      spelling.tiles.push_back(tile);
      spelling.faces.push_back(rest.substr(0, size));
      if (spell_on(spell_on, rest.substr(size))) return true;
      spelling.tiles.pop_back();
      spelling.faces.pop_back();
      if (row) source.set(*row, cell, Draft::unset);
    }
    return false;
  };
  return spell(spell, word);
}

}  // namespace boggle::detail
