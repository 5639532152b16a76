#include "search/grid_search.hpp"

#include <algorithm>
#include <utility>

#include "search/exact_search.hpp"
#include "search/trace.hpp"

namespace boggle {
namespace {

// Easy words first, so that a deadline costs only the hard ones.
void decide(ExactSearch& exact, std::vector<WordId> open, const Request& request,
            Findings& findings) {
  std::u32string letters;
  Path path;
  bool stopped = false;
  std::size_t tries = 0;
  for (std::int64_t effort = 1 << 10; !open.empty() && !stopped;
       effort = std::min(effort * 16, std::int64_t{1} << 58)) {
    for (const WordId word : std::exchange(open, {})) {
      Outcome outcome = Outcome::undecided;
      if (!stopped) {
        request.lexicon.alphabet.decode(request.lexicon.symbols(word), letters);
        outcome = exact.find({letters, request.through, effort}, request.control, path);
        stopped = (outcome == Outcome::undecided || ++tries % 64 == 0) && request.control.stopped();
      }
      if (outcome == Outcome::found)
        findings.found.push_back({word, request.paths ? path : Path()});
      if (outcome == Outcome::undecided) open.push_back(word);
    }
  }
  findings.undecided = std::move(open);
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
  if (finished && open.empty()) return findings;

  const auto exact = ExactSearch::of(grid);
  if (!finished) {
    std::vector<bool> settled = known;
    settled.resize(lexicon.entries.size());
    for (const Find& find : findings.found) settled[find.word] = true;
    auto candidates = exact->candidates(trie, lexicon.alphabet, request.control);
    open = candidates ? std::move(*candidates) : std::vector(trie.words.begin(), trie.words.end());
    std::erase_if(open, [&](WordId word) { return settled[word]; });
  }
  decide(*exact, std::move(open), request, findings);
  return findings;
}

}  // namespace boggle
