#include "search/paths/line_search.hpp"

#include <optional>
#include <unordered_set>

#include "search/paths/path_walker.hpp"

namespace boggle::detail {

// A line of wildcards spells most of the words again and again. So whenever the walk has taken as
// long as making a trie does, it gets a new one, of the words that are still missing.
Findings search_lines(const Grid& grid, const Request& request) {
  Findings findings;
  std::unordered_set<WordId> found;
  const PathWalker::OnPath on_path = [&](WordId word, Steps steps) {
    if (request.knows(word) || !found.insert(word).second) return;
    findings.found.push_back({word, request.paths ? path_of(steps, grid.size) : Path()});
  };
  const auto missing_from = [&](const Trie& trie) {
    return trie.keeping(request.lexicon,
                        [&](WordId word) { return !request.knows(word) && !found.contains(word); });
  };

  Trie missing;
  std::optional<Request> current(request);
  PathWalker walker;
  walker.begin(grid, *current, on_path);
  const auto& [corner, size] = grid.starts;
  for (std::size_t start = 0; start < area(size); ++start) {
    if (walker.steps_taken() > 2 * current->trie.nodes.size() + 16 * area(grid.size)) {
      missing = missing_from(current->trie);
      walker.begin(grid, current.emplace(request.for_words(missing)), on_path);
    }
    const Cell cell = cell_at(start, size);
    if ((start % 256 == 255 && request.control.stopped()) ||
        !walker.walk_from({corner.row + cell.row, corner.column + cell.column})) {
      missing = missing_from(current->trie);
      findings.undecided.assign(missing.words.begin(), missing.words.end());
      break;
    }
  }
  return findings;
}

}  // namespace boggle::detail
