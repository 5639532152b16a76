#include "search/exact/word_by_word.hpp"

#include <algorithm>
#include <utility>

#include "search/exact/exact_search.hpp"

namespace boggle::detail {
namespace {

// The top left of a grid, whose cells keep their rows and columns.
struct Corner {
  Corner(const Grid& whole, int side) : grid(whole) {
    grid.size = {std::min(side, whole.size.rows), std::min(side, whole.size.columns)};
    for (std::size_t i = 0; i < area(grid.size); ++i)
      tiles.push_back(whole.tile(cell_at(i, grid.size)));
    grid.tiles = tiles.data();
    grid.starts = {{}, grid.size};
    grid.adjacency.wraps_rows = grid.adjacency.wraps_columns = false;
  }

  Grid grid;
  std::vector<Tile> tiles;
};

// Whether the tile could be letter `at` of the word, and some neighbours the next few letters in
// the direction of `step`. An unusual tile could be anything.
bool may_spell(const Grid& grid, Cell cell, std::u32string_view word, std::size_t at, int step,
               int depth) {
  const Tile tile = grid.tile(cell);
  if (tile != word[at]) return tile == wildcard_tile || tile >= first_compound;
  const std::size_t next = step > 0 ? at + 1 : at - 1;
  return depth == 0 || next >= word.size() || grid.any_neighbour(cell, [&](Cell other) {
    return may_spell(grid, other, word, next, step, depth - 1);
  });
}

// A glance at the cell's surroundings, which rules out most of a large grid's words.
bool may_pass_through(const Grid& grid, Cell cell, std::u32string_view word) {
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (may_spell(grid, cell, word, at, 1, 3) && may_spell(grid, cell, word, at, -1, 3))
      return true;
  }
  return false;
}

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

void decide(ExactSearch& exact, std::vector<WordId> open, const Request& request,
            Findings& findings) {
  std::int64_t effort = 1 << 13;
  do {
    open = try_each(exact, std::move(open), effort, request, findings);
    effort = std::min(effort * 16, std::int64_t{1} << 58);
  } while (!open.empty() && !request.brief && !request.control.stopped());
  findings.undecided = std::move(open);
}

}  // namespace

void decide_words(const Grid& grid, std::vector<WordId> words, const Request& request,
                  Findings& findings) {
  if (request.through) {
    std::u32string letters;
    std::erase_if(words, [&](WordId word) {
      request.lexicon.alphabet.decode(request.lexicon.symbols(word), letters);
      return !may_pass_through(grid, *request.through, letters);
    });
  }
  if (!words.empty())
    decide(*ExactSearch::of(grid, request.as_first_released), std::move(words), request, findings);
}

void decide_other_words(const Grid& grid, const Request& request, Findings& findings) {
  const Lexicon& lexicon = request.lexicon;
  auto settled = request.known ? *request.known : std::vector<bool>(lexicon.entries.size());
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
    const auto exact = ExactSearch::of(corner.grid, request.as_first_released);
    const std::size_t before = findings.found.size();
    try_each(*exact, open_words(*exact), 32, request, findings);
    settle_finds();
    if (findings.found.size() - before < trie.words.size() / 4) break;
    trie = trie.keeping(lexicon, [&](WordId word) { return !settled[word]; });
  }
  const auto exact = ExactSearch::of(grid, request.as_first_released);
  decide(*exact, open_words(*exact), request, findings);
}

}  // namespace boggle::detail
