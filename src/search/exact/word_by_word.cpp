#include "search/exact/word_by_word.hpp"

#include <algorithm>
#include <utility>

#include "search/exact/exact_search.hpp"

namespace boggle::detail {
namespace {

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

}  // namespace

bool may_pass_through(const Grid& grid, Cell cell, std::u32string_view word) {
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (may_spell(grid, cell, word, at, 1, 3) && may_spell(grid, cell, word, at, -1, 3))
      return true;
  }
  return false;
}

void decide_words(const Grid& grid, std::vector<WordId> words, const Request& request,
                  Findings& findings) {
  if (request.through) {
    std::u32string letters;
    std::erase_if(words, [&](WordId word) {
      request.lexicon.alphabet.decode(request.lexicon.symbols(word), letters);
      return !may_pass_through(grid, *request.through, letters);
    });
  }
  if (words.empty()) return;
  const auto exact = ExactSearch::of(grid);
  std::int64_t effort = 1 << 13;
  do {
    words = try_each(*exact, std::move(words), effort, request, findings);
    effort = std::min(effort * 16, std::int64_t{1} << 58);
  } while (!words.empty() && !request.brief && !request.control.stopped());
  findings.undecided = std::move(words);
}

}  // namespace boggle::detail
