#include "make/generate/frozen/frozen_search.hpp"

#include <algorithm>
#include <utility>

#include "search/windows/window.hpp"

namespace boggle::detail {
namespace {

constexpr int window_side = 128;

// A brief search for a path, from its last cell backwards.
struct Backtracker {
  const Grid& grid;
  Path& path;
  int steps_left = 2000;

  [[gnu::always_inline]] bool enters(Cell cell, std::u32string_view word) {
    const Tile& tile = grid.tile(cell);
    if (tile == word.back() || tile == wildcard_tile) return leaves(cell, word, 1);
    return tile >= first_compound && enters_compound(cell, word);
  }

  bool enters_compound(Cell cell, std::u32string_view word) {
    const std::u32string_view text = text_of(grid.tile(cell), *grid.board);
    return any_face(text, [&](std::u32string_view face) {
      return word.ends_with(face) && may_stand(text, face.size() == word.size(), path.empty()) &&
             leaves(cell, word, face.size());
    });
  }

  bool leaves(Cell cell, std::u32string_view word, std::size_t spelled) {
    if (--steps_left < 0 || std::find(path.begin(), path.end(), cell) != path.end()) return false;
    path.push_back(cell);
    word.remove_suffix(spelled);
    if (word.empty() || grid.any_neighbour(cell, [&](Cell next) { return enters(next, word); }))
      return true;
    path.pop_back();
    return false;
  }
};

void move_onto_board(const Window& window, Path& cells, std::size_t first) {
  for (Cell& cell : std::span(cells).subspan(first)) cell = window.on_board(cell);
}

}  // namespace

void FrozenSearch::find(const Board& board, const Trie& trie, Sightings& sightings) {
  if (area(board.size()) > area({window_side, window_side}))
    return find_in_windows(board, trie, sightings);
  find_on_grid({Grid::whole(board, adjacency_), lexicon_, trie, control_, sightings});
}

void FrozenSearch::find_through(const Board& board, Cell cell, const Trie& trie,
                                Sightings& sightings) {
  const Window window(board, adjacency_, {cell, {1, 1}}, trie.longest);
  Grid grid = window.grid();
  const Cell through = std::exchange(grid.starts, {{}, grid.size}).corner;
  const std::size_t first = sightings.cells.size();
  find_on_grid({grid, lexicon_, trie, control_, sightings, through});
  move_onto_board(window, sightings.cells, first);
}

// In ever longer rounds, each with a trie of the words still missing.
void FrozenSearch::find_in_windows(const Board& board, Trie trie, Sightings& sightings) {
  const std::vector<Rectangle> parts = tiling(board.size(), window_side);
  std::vector<bool> known(lexicon_.entries.size());
  for (std::size_t part = 0, end = 0; part < parts.size() && !control_.stopped(); ++part) {
    if (part == end) {
      if (part > 0) trie = trie.keeping(lexicon_, [&](WordId word) { return !known[word]; });
      if (trie.longest == 0) return;
      end = 8 * end + 4 < parts.size() ? 4 * end + 2 : parts.size();
    }
    const Window window(board, adjacency_, parts[part], trie.longest);
    const std::size_t first = sightings.cells.size();
    find_on_grid({window.grid(), lexicon_, trie, control_, sightings, {}, &known});
    move_onto_board(window, sightings.cells, first);
    for (const WordId word : sightings.words) known[word] = true;
  }
}

void FrozenSearch::find_on_grid(const Trial& trial) {
  const auto& [grid, lexicon, trie, control, sightings, through, known] = trial;
  const std::size_t first = sightings.words.size();
  const bool finished = sweep_.run(trial);
  std::vector<WordId> open;
  std::u32string letters;
  Path path;
  const bool may_skip = !sightings.has_every_path && is_small(grid.size);
  bool skips = false;
  for (const auto [end, node] : sweep_.hits()) {
    const WordId word = trie.word_at[node];
    if (trie.length_at[node] < shortest_ || (known != nullptr && (*known)[word])) continue;
    if (through || skips) {
      (through ? open : sightings.words).push_back(word);
      continue;
    }
    lexicon.alphabet.decode(lexicon.symbols(word), letters);
    path.clear();
    if (Backtracker{grid, path}.enters(sweep_.cell_of(end), letters)) {
      std::reverse(path.begin(), path.end());
      sightings.add(word, path);
      skips = may_skip && !sweep_.reaches_beyond(path);
    } else {
      open.push_back(word);
    }
  }
  if (finished) return try_words(trial, std::move(open));

  std::vector<bool> settled = known != nullptr ? *known : std::vector<bool>(lexicon.entries.size());
  for (const WordId word : std::span(sightings.words).subspan(first)) settled[word] = true;
  open.clear();
  for (const WordId word : trie.words) {
    if (!settled[word] && lexicon.length(word) >= shortest_) open.push_back(word);
  }
  try_remaining_words(trial, std::move(open));
}

}  // namespace boggle::detail
