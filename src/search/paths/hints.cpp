#include "search/paths/hints.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "search/exact/exact_search.hpp"
#include "search/paths/alike_words.hpp"
#include "search/paths/step_counter.hpp"
#include "search/paths/word_graph.hpp"

namespace boggle::detail {
namespace {

// Two ways to cut a word into faces can take the same cells, but only from the same start, and
// paths come in the order of their starts.
void add_if_new(std::vector<Path>& paths, Steps steps, const Grid& grid,
                const Hints::OnHeld& on_held) {
  Path path = path_of(steps, grid.size);
  const auto has_faces = [&](Step step) { return grid.tiles[step.cell] >= first_compound; };
  if (std::any_of(steps.begin(), steps.end(), has_faces)) {
    for (auto other = paths.rbegin(); other != paths.rend() && other->front() == path.front();
         ++other) {
      if (*other == path) return;
    }
  }
  on_held(1, std::ssize(path));
  paths.push_back(std::move(path));
}

std::ptrdiff_t cells_in(const std::vector<Path>& paths) {
  return std::transform_reduce(paths.begin(), paths.end(), std::ptrdiff_t{0}, std::plus(),
                               [](const Path& path) { return std::ssize(path); });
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

  // All are 0, unless it was given every path.
  TileCounts finish(bool is_complete) && {
    if (is_complete) {
      settle(0, counts_.uses.size());
    } else {
      for (auto* const counts : {&counts_.starts, &counts_.uses})
        std::fill(counts->begin(), counts->end(), 0);
    }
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

std::uint64_t spare_steps(const Hints& hints, std::size_t words) {
  return hints.patience * (2000 + words / 4);
}
std::uint64_t steps_a_cell(const Hints& hints) { return 10 * hints.patience; }

// Until it has taken about as long as on an ordinary board with so many words. Straight paths are
// always few enough.
bool walk(const Hints& hints, std::size_t words, const PathWalker::OnPath& on_path) {
  if (hints.grid.adjacency.is_straight)
    return PathWalker().walk_all(hints.grid, hints.request, on_path);
  return hints.patience > 0 &&
         PathWalker().walk(hints.grid, hints.request, spare_steps(hints, words),
                           steps_a_cell(hints), on_path);
}

}  // namespace

WordIndex::WordIndex(std::span<const WordId> words) : words_(words) {
  if (words.empty()) return;
  while (words.back() >> shift_ > 4 * words.size()) ++shift_;
  buckets_.resize((words.back() >> shift_) + 2);
  for (const WordId word : words) ++buckets_[(word >> shift_) + 1];
  std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());
}

bool Hints::walk_if_few(std::size_t words, const PathWalker::OnPath& on_path) const {
  return (grid.adjacency.is_straight ||
          !has_too_many_steps(grid, request, spare_steps(*this, words), steps_a_cell(*this))) &&
         walk(*this, words, on_path);
}

std::vector<std::vector<Path>> Hints::list_paths(std::span<const WordId> words, std::size_t most,
                                                 const OnHeld& on_held) const {
  std::vector<std::vector<Path>> paths(words.size());
  const WordIndex index(words);
  const auto on_path = [&](WordId word, Steps steps) {
    const std::size_t i = index.of(word);
    if (i == WordIndex::none || paths[i].size() == most) return;
    add_if_new(paths[i], steps, grid, on_held);
  };
  if (walk(*this, words.size(), on_path)) return paths;

  // A word to which the walk gave its fill needs no more.
  std::vector<WordId> open;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (paths[i].size() == most) continue;
    on_held(-std::ssize(paths[i]), -cells_in(paths[i]));
    paths[i] = std::vector<Path>();
    open.push_back(words[i]);
  }
  if (request.control.stopped()) return paths;
  WordGraph graph(grid, request.control);
  for_each_pattern(grid, request, open, [&](std::u32string_view pattern, auto alike) {
    std::vector<Path> own;
    const auto add = [&](Steps steps) {
      add_if_new(own, steps, grid, on_held);
      return own.size() < most;
    };
    if (!graph.lay(pattern) || graph.list(request.through, add) == WordGraph::Listing::given_up)
      return false;
    for (const std::uint32_t i : alike.subspan(1)) {
      if (request.control.stopped()) break;
      paths[index.of(open[i])] = own;
      on_held(std::ssize(own), cells_in(own));
    }
    paths[index.of(open[alike[0]])] = std::move(own);
    return !request.control.stopped();
  });
  return paths;
}

TileCounts Hints::count_tiles(std::span<const WordId> words) const {
  Hints anywhere = *this;
  anywhere.request.through.reset();
  const WordIndex index(words);
  TileTally tally(grid, request.trie.longest);
  // Word by word soon costs less than this walk, so it gets little time, or none.
  const bool are_few = !grid.adjacency.is_straight && words.size() < 32 && area(grid.size) <= 1024;
  const bool walked =
      !are_few && anywhere.walk_if_few(words.size() / 64, [&](WordId word, Steps steps) {
        if (index.of(word) != WordIndex::none) tally.add(word, steps);
      });
  TileCounts counts = std::move(tally).finish(walked);
  counts.is_counted.assign(words.size(), walked);
  if (walked || request.control.stopped()) return counts;
  const auto exact = ExactSearch::of(grid);
  const auto glance = static_cast<std::int64_t>(20 * patience);
  for_each_pattern(grid, request, words, [&](std::u32string_view pattern, auto alike) {
    if (!exact->count_tiles(pattern, alike.size(), glance, request.control, counts.starts,
                            counts.uses))
      return false;
    for (const std::uint32_t i : alike) counts.is_counted[i] = true;
    return true;
  });
  return counts;
}

}  // namespace boggle::detail
