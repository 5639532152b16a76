#include "search/paths/hints.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "search/exact/exact_search.hpp"
#include "search/paths/word_graph.hpp"

namespace boggle::detail {
namespace {

// Two ways to cut a word into faces can take the same cells, but only from the same start, and
// paths come in the order of their starts.
void add_if_new(std::vector<Path>& paths, Steps steps, const Grid& grid) {
  Path path = path_of(steps, grid.size);
  const auto has_faces = [&](Step step) { return grid.tiles[step.cell] >= first_compound; };
  if (std::any_of(steps.begin(), steps.end(), has_faces)) {
    for (auto other = paths.rbegin(); other != paths.rend() && other->front() == path.front();
         ++other) {
      if (*other == path) return;
    }
  }
  paths.push_back(std::move(path));
}

// Counts each word once on each cell. A cell's words are forgotten once no path can reach it, so
// a huge board needs memory for only a few rows.
class TileTally {
 public:
  TileTally(const Grid& grid, int longest_word)
      : counts_{std::vector<std::size_t>(area(grid.size)),
                std::vector<std::size_t>(area(grid.size))},
        reach_(area({longest_word, grid.size.columns})),
        wraps_(grid.adjacency.wraps_rows) {}

  void add(WordId word, Steps steps) {
    for (const Step step : steps) seen_.push_back(std::uint64_t{step.cell} << 33 | word);
    seen_.push_back(std::uint64_t{steps[0].cell} << 33 | starts_bit | word);
    if (seen_.size() < next_settling_) return;
    settle(wraps_ ? reach_ : 0, steps[0].cell - std::min<std::size_t>(steps[0].cell, reach_));
    next_settling_ = std::max(next_settling_, 2 * seen_.size());
  }

  TileCounts finish() && {
    settle(0, counts_.uses.size());
    return std::move(counts_);
  }

 private:
  static constexpr std::uint64_t starts_bit = std::uint64_t{1} << 32;

  void settle(std::size_t first_cell, std::size_t end_cell) {
    std::sort(seen_.begin(), seen_.end());
    seen_.erase(std::unique(seen_.begin(), seen_.end()), seen_.end());
    std::erase_if(seen_, [&](std::uint64_t key) {
      const auto cell = static_cast<std::size_t>(key >> 33);
      if (cell < first_cell || cell >= end_cell) return false;
      ++((key & starts_bit) != 0 ? counts_.starts : counts_.uses)[cell];
      return true;
    });
  }

  TileCounts counts_;
  std::size_t reach_;
  bool wraps_;
  std::vector<std::uint64_t> seen_;
  std::size_t next_settling_ = 1 << 12;
};

// Finds one word's tiles without listing its paths: each cell that the graph allows, and no path
// so far has shown, is a question for the exact search.
class TileFinder {
 public:
  TileFinder(const Grid& grid, const Control& control, std::uint64_t patience)
      : graph_(grid), control_(control), patience_(patience), shown_(area(grid.size)) {}

  // Returns false, having counted nothing, if the control stops it.
  bool count(std::u32string_view word, TileCounts& counts) {
    graph_.lay(word);
    const auto listing = graph_.list({}, patience_, control_, [&](Steps steps) {
      for (const Step& step : steps) show(step.cell, &step == steps.data());
      return true;
    });
    bool decided = true;
    if (listing != WordGraph::Listing::complete) {
      for (const std::uint32_t start : graph_.starts())
        decided = decided && ask(word, graph_.vertices()[start].step.cell, true);
      for (const auto& vertex : graph_.vertices())
        decided = decided && ask(word, vertex.step.cell, false);
    }
    for (const auto& vertex : graph_.vertices()) {
      const std::uint8_t shown = std::exchange(shown_[vertex.step.cell], 0);
      if (decided && (shown & starts) != 0) ++counts.starts[vertex.step.cell];
      if (decided && (shown & uses) != 0) ++counts.uses[vertex.step.cell];
    }
    return decided;
  }

 private:
  static constexpr std::uint8_t uses = 1;
  static constexpr std::uint8_t starts = 2;
  static constexpr std::uint8_t asked = 4;

  void show(std::size_t cell, bool is_start) { shown_[cell] |= is_start ? uses | starts : uses; }

  bool ask(std::u32string_view word, std::uint32_t cell, bool as_start) {
    if ((shown_[cell] & (as_start ? starts : uses | asked)) != 0) return true;
    if (!as_start) shown_[cell] |= asked;
    const Grid& grid = graph_.grid();
    if (!exact_) exact_ = ExactSearch::of(grid);
    const Outcome outcome = exact_->find(
        {word, cell_at(cell, grid.size), std::int64_t{1} << 60, as_start}, control_, path_);
    for (const Cell& step : path_) show(index_of(step, grid.size), &step == path_.data());
    return outcome != Outcome::undecided;
  }

  WordGraph graph_;
  const Control& control_;
  std::uint64_t patience_;
  std::unique_ptr<ExactSearch> exact_;
  std::vector<std::uint8_t> shown_;  // By cell. Clear between words.
  Path path_;
};

}  // namespace

bool Hints::walk_if_few(std::size_t words, const PathWalker::OnPath& on_path) const {
  return patience > 0 &&
         PathWalker().walk(grid, request, patience * (2000 + words / 4), 10 * patience, on_path);
}

std::vector<std::vector<Path>> Hints::list_paths(std::span<const WordId> words,
                                                 std::size_t most) const {
  std::vector<std::vector<Path>> paths(words.size());
  const WordIndex index(words);
  const auto on_path = [&](WordId word, Steps steps) {
    const std::size_t i = index.of(word);
    if (i != WordIndex::none && paths[i].size() < most) add_if_new(paths[i], steps, grid);
  };
  if (walk_if_few(words.size(), on_path)) return paths;

  WordGraph graph(grid);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (paths[i].size() == most) continue;
    paths[i].clear();
    if (request.control.stopped()) continue;
    const std::u32string letters = request.lexicon.letters(words[i]);
    graph.lay(letters);
    const auto listing = graph.list(request.through, std::numeric_limits<std::uint64_t>::max(),
                                    request.control, [&](Steps steps) {
                                      add_if_new(paths[i], steps, grid);
                                      return paths[i].size() < most;
                                    });
    if (listing == WordGraph::Listing::given_up) paths[i].clear();
  }
  return paths;
}

TileCounts Hints::count_tiles(std::span<const WordId> words) const {
  Hints anywhere = *this;
  anywhere.request.through.reset();
  const WordIndex index(words);
  TileTally tally(grid, request.trie.longest);
  const bool walked = anywhere.walk_if_few(words.size(), [&](WordId word, Steps steps) {
    if (index.of(word) != WordIndex::none) tally.add(word, steps);
  });
  if (walked) {
    TileCounts counts = std::move(tally).finish();
    counts.words = words.size();
    return counts;
  }
  TileCounts counts = TileTally(grid, 0).finish();
  TileFinder finder(grid, request.control, patience);
  while (counts.words < words.size() && !request.control.stopped() &&
         finder.count(request.lexicon.letters(words[counts.words]), counts)) {
    ++counts.words;
  }
  return counts;
}

}  // namespace boggle::detail
