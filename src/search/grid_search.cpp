#include "search/grid_search.hpp"

#include <algorithm>
#include <utility>

#include "search/exact_search.hpp"
#include "search/trace.hpp"

namespace boggle {
namespace {

// The top left of a grid, whose cells keep their rows and columns.
struct Corner {
  Corner(const Grid& whole, int side) : grid(whole) {
    grid.size = {std::min(side, whole.size.rows), std::min(side, whole.size.columns)};
    for (std::size_t i = 0; i < area(grid.size); ++i)
      tiles.push_back(whole.tile(cell_at(i, grid.size)));
    grid.tiles = tiles.data();
    grid.starts = {{}, grid.size};
    grid.wraps_rows = grid.wraps_columns = false;
  }

  Grid grid;
  std::vector<Tile> tiles;
};

// Returns the words that `effort` was too little for, or that the control cut off.
std::vector<WordId> try_each(ExactSearch& exact, std::vector<WordId> words, std::int64_t effort,
                             const Request& request, Findings& findings) {
  std::u32string letters;
  Path path;
  bool stopped = false;
  std::size_t tries = 0;
  std::erase_if(words, [&](WordId word) {
    if (stopped) return false;
    request.lexicon.alphabet.decode(request.lexicon.symbols(word), letters);
    const Outcome outcome = exact.find({letters, request.through, effort}, request.control, path);
    stopped = (outcome == Outcome::undecided || ++tries % 64 == 0) && request.control.stopped();
    if (outcome == Outcome::found) findings.found.push_back({word, request.paths ? path : Path()});
    return outcome != Outcome::undecided;
  });
  return words;
}

// Easy words first, so that a deadline costs only the hard ones.
void decide(ExactSearch& exact, std::vector<WordId> open, const Request& request,
            Findings& findings) {
  std::int64_t effort = 1 << 13;
  do {
    open = try_each(exact, std::move(open), effort, request, findings);
    effort = std::min(effort * 16, std::int64_t{1} << 58);
  } while (!open.empty() && !request.control.stopped());
  findings.undecided = std::move(open);
}

// Adds the words that are neither `settled` nor found yet.
void search_exactly(const Grid& grid, const Request& request, std::vector<bool> settled,
                    Findings& findings) {
  const Lexicon& lexicon = request.lexicon;
  settled.resize(lexicon.entries.size());
  Trie trie = request.trie;
  const auto settle_finds = [&] {
    for (const Find& find : findings.found) settled[find.word] = true;
  };
  const auto open_words = [&](const ExactSearch& exact) {
    auto candidates = exact.candidates(trie, lexicon.alphabet, request.control);
    auto words =
        candidates ? std::move(*candidates) : std::vector(trie.words.begin(), trie.words.end());
    std::erase_if(words, [&](WordId word) { return settled[word]; });
    return words;
  };

  settle_finds();
  // Each word costs time by the cell, and a grid that is rich enough to be hard has most of its
  // words in any one corner. So small corners have a brief try first.
  for (const int side : {8, 16, 32}) {
    if (4 * area({side, side}) > area(grid.size) || request.through) break;
    const Corner corner(grid, side);
    const auto exact = ExactSearch::of(corner.grid);
    const std::size_t before = findings.found.size();
    try_each(*exact, open_words(*exact), 32, request, findings);
    settle_finds();
    if (findings.found.size() - before < trie.words.size() / 4) break;
    trie = trie.keeping(lexicon, [&](WordId word) { return !settled[word]; });
  }
  const auto exact = ExactSearch::of(grid);
  decide(*exact, open_words(*exact), request, findings);
}

}  // namespace

bool GridSearch::sweep(std::span<const Grid> grids, const Request& request) {
  std::uint64_t cells = 0;
  for (const Grid& grid : grids) cells += area(grid.size);
  const std::uint64_t exact_cost = request.trie.nodes.size() * (8 + cells / 128) + 128 * cells;
  return frontier_.search(request.trie, request.lexicon.alphabet, grids,
                          budget_.value_or(exact_cost), request.control);
}

Findings GridSearch::search(const Grid& grid, const Request& request,
                            const std::vector<bool>& known) {
  const Lexicon& lexicon = request.lexicon;
  const Trie& trie = request.trie;
  const auto is_known = [&](WordId word) { return !known.empty() && known[word]; };
  const bool finished = sweep({&grid, 1}, request);

  Findings findings;
  std::vector<WordId> open;
  std::u32string letters;
  Path path;
  findings.found.reserve(frontier_.hits().size());
  for (const Spot hit : frontier_.hits()) {
    const WordId word = trie.word_at[hit.node];
    if (is_known(word)) continue;
    bool found = !request.through;
    if (found && (request.paths || !frontier_.maze().vouches_for(lexicon.symbols(word)))) {
      lexicon.alphabet.decode(lexicon.symbols(word), letters);
      found = trace_back(grid, letters, frontier_.maze().cell_of(hit.place), path);
    }
    if (found) {
      findings.found.push_back({word, request.paths ? path : Path()});
    } else {
      open.push_back(word);
    }
  }
  if (!finished) {
    search_exactly(grid, request, known, findings);
  } else if (!open.empty()) {
    decide(*ExactSearch::of(grid), std::move(open), request, findings);
  }
  return findings;
}

}  // namespace boggle
