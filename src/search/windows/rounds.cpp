#include "search/windows/rounds.hpp"

#include <algorithm>
#include <utility>

#include "base/ordered_jobs.hpp"
#include "search/windows/window.hpp"

namespace boggle::detail {
namespace {

struct WindowJob {
  Rectangle starts;
  Findings findings{};
  bool complete = false;
};

}  // namespace

// Most words turn up early. So the windows go in rounds, each larger than the last, and each with
// a new trie of only the words still missing.
Findings search_in_windows(const Board& board, Adjacency adjacency, const Request& request,
                           int side, std::size_t threads, const WindowSearch& search) {
  const Lexicon& lexicon = request.lexicon;
  const std::vector<Rectangle> parts = tiling(board.size(), side);
  Trie trie = request.trie;
  Findings findings;
  findings.found.reserve(trie.words.size());
  std::vector<bool> known(lexicon.entries.size());
  // A thread takes windows in rising order, so what it knows is from earlier ones only.
  std::vector<std::vector<bool>> known_to_thread;
  std::size_t taken = 0;
  std::size_t end = 0;
  std::size_t completed = 0;

  const auto take = [&]() -> std::optional<WindowJob> {
    if (taken == end || request.control.stopped()) return std::nullopt;
    return WindowJob{parts[taken++]};
  };
  const auto work = [&](std::size_t thread, WindowJob& job) {
    const Window window(board, adjacency, job.starts, trie.longest);
    job.findings = search(thread, window.grid(),
                          {.lexicon = lexicon,
                           .trie = trie,
                           .control = request.control,
                           .paths = request.paths,
                           .brief = request.brief,
                           .known = &known_to_thread[thread]});
    for (Find& find : job.findings.found) {
      known_to_thread[thread][find.word] = true;
      for (Cell& cell : find.path) cell = window.on_board(cell);
    }
    job.complete = job.findings.undecided.empty();
  };
  const auto deliver = [&](WindowJob& job) {
    for (Find& find : job.findings.found) {
      if (known[find.word]) continue;
      known[find.word] = true;
      findings.found.push_back(std::move(find));
    }
    if (job.complete) ++completed;
    if (request.on_progress != nullptr) {
      (*request.on_progress)(static_cast<double>(completed) / static_cast<double>(parts.size()));
    }
    return true;
  };

  while (end < parts.size() && completed == end && trie.longest > 0) {
    end = 8 * end + 4 < parts.size() ? 4 * end + 2 : parts.size();
    known_to_thread.assign(std::min(threads, end - taken), known);
    OrderedJobs<WindowJob>({.threads = known_to_thread.size()}).run({take, work, deliver});
    if (completed == parts.size()) return findings;
    trie = trie.keeping(lexicon, [&](WordId word) { return !known[word]; });
  }
  findings.undecided.assign(trie.words.begin(), trie.words.end());
  return findings;
}

}  // namespace boggle::detail
