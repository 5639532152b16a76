#include "search/survey.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "search/window.hpp"
#include "threads.hpp"

namespace boggle {
namespace {

std::vector<Rectangle> tiling(Size size, int side) {
  std::vector<Rectangle> parts;
  for (int row = 0; row < size.rows; row += side) {
    for (int column = 0; column < size.columns; column += side) {
      parts.push_back({{row, column},
                       {std::min(side, size.rows - row), std::min(side, size.columns - column)}});
    }
  }
  return parts;
}

// One thread's share. It takes windows in rising order, so `known` has only earlier finds.
struct Surveyor {
  GridSearch search;
  std::vector<bool> known;
};

}  // namespace

// Most words turn up early. So the windows go in rounds, each larger than the last, and each with
// a new trie of only the words still missing.
Findings survey(const Board& board, const Rules& rules, const Request& request,
                const Tuning& tuning, const std::function<void(double)>& on_progress,
                std::uint64_t& states) {
  const Lexicon& lexicon = request.lexicon;
  const std::vector<Rectangle> parts = tiling(board.size(), tuning.window_side);
  std::vector<Surveyor> surveyors(
      std::min<std::size_t>(thread_count(request.control), parts.size()), {GridSearch(tuning), {}});
  std::vector<std::vector<Find>> finds(parts.size());
  std::vector<bool> known(lexicon.entries.size());
  std::mutex mutex;
  std::size_t finished = 0;
  Findings findings;
  findings.found.reserve(request.trie.words.size());
  Trie trie = request.trie;

  const auto search_part = [&](Surveyor& surveyor, std::size_t part) {
    const Window window(board, rules, parts[part], trie.longest);
    Findings here = surveyor.search.search(
        window.grid(), {lexicon, trie, request.control, request.paths}, surveyor.known);
    for (Find& find : here.found) {
      surveyor.known[find.word] = true;
      for (Cell& cell : find.path) cell = window.on_board(cell);
    }
    finds[part] = std::move(here.found);
    const std::lock_guard lock(mutex);
    if (here.undecided.empty()) ++finished;
    if (on_progress) on_progress(static_cast<double>(finished) / static_cast<double>(parts.size()));
  };

  for (std::size_t begin = 0; begin < parts.size() && finished == begin && trie.longest > 0;) {
    const std::size_t end = 8 * begin + 4 < parts.size() ? 4 * begin + 2 : parts.size();
    std::atomic<std::size_t> next = begin;
    run_on_threads(std::min(surveyors.size(), end - begin), [&](std::size_t thread) {
      surveyors[thread].known = known;
      for (std::size_t part = next++; part < end && !request.control.stopped(); part = next++) {
        search_part(surveyors[thread], part);
      }
    });
    for (; begin < end; ++begin) {
      for (Find& find : std::exchange(finds[begin], {})) {
        if (known[find.word]) continue;
        known[find.word] = true;
        findings.found.push_back(std::move(find));
      }
    }
    if (finished < parts.size())
      trie = trie.keeping(lexicon, [&](WordId word) { return !known[word]; });
  }
  if (finished < parts.size()) findings.undecided.assign(trie.words.begin(), trie.words.end());
  for (const Surveyor& surveyor : surveyors) states += surveyor.search.frontier().states();
  return findings;
}

}  // namespace boggle
