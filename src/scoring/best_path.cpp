#include "scoring/best_path.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>

#include "search/paths/word_graph.hpp"

namespace boggle::detail {
namespace {

struct BestPath {
  Points worth = -1;  // Before the part that goes by length. -1 while there is none.
  Path path;
};

// Finds a word's best path without listing the others, by branch and bound on its graph. The bound
// lets a path reuse tiles, all but a few tracked ones: the most valuable, which it would otherwise
// collect again and again. While the search is slow, it starts over with more of them tracked.
class BestPathSearch {
 public:
  BestPathSearch(const Grid& grid, const Prices& prices, const Control& control,
                 std::uint64_t patience);

  // The word is on the grid. Nothing if the control stops the search, or if it is `brief` and the
  // word is hard.
  std::optional<BestPath> find(std::u32string_view word, std::optional<Cell> through, bool brief);

 private:
  using Range = WordGraph::Range;
  using Tracked = std::uint32_t;  // A bit for each tracked cell.

  void rank_cells();
  void track(std::size_t count);
  Range gains_from(std::uint32_t vertex, Tracked used);
  void try_each(std::span<const std::uint32_t> options, Gain gain, Tracked used);

  WordGraph graph_;
  const Prices& prices_;
  const Control& control_;
  std::uint64_t patience_;

  std::vector<Gain> own_;              // By vertex.
  std::vector<std::uint32_t> ranked_;  // Cells, best first, after any required one.
  std::optional<std::size_t> required_;
  std::size_t tracked_count_ = 0;
  std::vector<Tracked> bit_;  // By vertex.
  // By vertex and tracked cells used: what the rest can gain, less gains that another beats on both
  // counts. They are in `pool_`.
  std::vector<std::optional<Range>> gains_;
  std::vector<Gain> pool_;

  std::vector<bool> used_;  // By cell.
  std::vector<Step> steps_;
  std::int64_t steps_left_ = 0;
  BestPath best_;
};

BestPathSearch::BestPathSearch(const Grid& grid, const Prices& prices, const Control& control,
                               std::uint64_t patience)
    : graph_(grid),
      prices_(prices),
      control_(control),
      patience_(patience),
      used_(area(grid.size)) {}

std::optional<BestPath> BestPathSearch::find(std::u32string_view word, std::optional<Cell> through,
                                             bool brief) {
  constexpr std::size_t most_bounds = std::size_t{1} << 23;
  graph_.lay(word);
  required_ = through ? std::optional(index_of(*through, graph_.grid().size)) : std::nullopt;
  own_.clear();
  for (const auto& [step, at, next] : graph_.vertices()) {
    own_.push_back(prices_.of_tile(*graph_.grid().board, step.cell, word.substr(at, step.letters)));
  }
  best_ = {};
  ranked_.clear();
  if (required_) ranked_.push_back(static_cast<std::uint32_t>(*required_));

  for (std::size_t count = ranked_.size(), round = 0;;
       count = std::min(count + 3, ranked_.size()), ++round) {
    track(count);
    const bool is_last = round > 0 && (count == ranked_.size() || gains_.size() << 3 > most_bounds);
    steps_left_ = is_last && !brief
                      ? std::numeric_limits<std::int64_t>::max()
                      : static_cast<std::int64_t>(patience_ * (gains_.size() + 100) / 50);
    try_each(graph_.starts(), {}, 0);
    if (steps_left_ >= 0) return std::move(best_);
    if (is_last || (brief && round == 2) || control_.stopped()) return std::nullopt;
    if (round == 0) rank_cells();
    if (gains_.size() << 3 > most_bounds) ranked_.resize(count);
  }
}

void BestPathSearch::rank_cells() {
  std::vector<std::tuple<Points, Points, std::uint32_t>> cells;
  for (std::size_t i = 0; i < own_.size(); ++i) {
    cells.emplace_back(-own_[i].factor, -own_[i].sum, graph_.vertices()[i].step.cell);
  }
  std::sort(cells.begin(), cells.end());
  for (const auto& [factor, sum, cell] : cells) {
    if (ranked_.size() < 24 && std::find(ranked_.begin(), ranked_.end(), cell) == ranked_.end())
      ranked_.push_back(cell);
  }
}

void BestPathSearch::track(std::size_t count) {
  tracked_count_ = count;
  const std::span<const std::uint32_t> tracked(ranked_.data(), count);
  bit_.clear();
  for (const WordGraph::Vertex& vertex : graph_.vertices()) {
    const auto found = std::find(tracked.begin(), tracked.end(), vertex.step.cell);
    bit_.push_back(found == tracked.end() ? 0 : Tracked{1} << (found - tracked.begin()));
  }
  gains_.assign(own_.size() << count, std::nullopt);
  pool_.clear();
}

BestPathSearch::Range BestPathSearch::gains_from(std::uint32_t vertex, Tracked used) {
  if ((used & bit_[vertex]) != 0) return {};
  const std::size_t key = std::size_t{vertex} << tracked_count_ | used;
  if (const auto known = gains_[key]) return *known;
  if (pool_.size() % 4096 == 4095 && control_.stopped()) steps_left_ = -1;
  if (steps_left_ < 0) return {};

  used |= bit_[vertex];
  const auto following = graph_.after(graph_.vertices()[vertex]);
  for (const std::uint32_t next : following) gains_from(next, used);
  const auto begin = static_cast<std::ptrdiff_t>(pool_.size());
  if (following.empty() && (!required_ || (used & 1) != 0)) pool_.push_back(own_[vertex]);
  for (const std::uint32_t next : following) {
    const Range rest = gains_from(next, used);
    for (std::uint32_t i = rest.begin; i < rest.end; ++i) pool_.push_back(own_[vertex] + pool_[i]);
  }
  std::sort(pool_.begin() + begin, pool_.end(),
            [](Gain a, Gain b) { return std::tie(a.factor, a.sum) > std::tie(b.factor, b.sum); });
  auto kept = pool_.begin() + begin;
  for (auto gain = kept; gain != pool_.end(); ++gain) {
    if (kept == pool_.begin() + begin || gain->sum > kept[-1].sum) *kept++ = *gain;
  }
  pool_.erase(kept, pool_.end());
  return gains_[key].emplace(
      Range{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(pool_.size())});
}

// The most promising first, so that the rest are soon ruled out.
void BestPathSearch::try_each(std::span<const std::uint32_t> options, Gain gain, Tracked used) {
  std::vector<std::pair<Points, std::uint32_t>> bounds;
  for (const std::uint32_t option : options) {
    if (used_[graph_.vertices()[option].step.cell]) continue;
    Points bound = -1;
    const Range rest = gains_from(option, used);
    for (std::uint32_t i = rest.begin; i < rest.end; ++i)
      bound = std::max(bound, (gain + pool_[i]).worth());
    if (bound > best_.worth) bounds.emplace_back(-bound, option);
  }
  std::sort(bounds.begin(), bounds.end());
  for (const auto& [negated_bound, option] : bounds) {
    if (-negated_bound <= best_.worth) return;
    if (steps_left_ % 1024 == 1 && control_.stopped()) steps_left_ = -1;
    if (--steps_left_ < 0) return;
    const WordGraph::Vertex& vertex = graph_.vertices()[option];
    steps_.push_back(vertex.step);
    used_[vertex.step.cell] = true;
    if (graph_.after(vertex).empty()) {
      best_ = {-negated_bound, path_of(steps_, graph_.grid().size)};
    } else {
      try_each(graph_.after(vertex), gain + own_[option], used | bit_[option]);
    }
    used_[vertex.step.cell] = false;
    steps_.pop_back();
  }
}

}  // namespace

void find_best_paths(const Hints& hints, const Prices& prices, std::span<PricedWord> words) {
  const Grid& grid = hints.grid;
  const Request& request = hints.request;
  std::vector<WordId> ids;
  ids.reserve(words.size());
  for (PricedWord& word : words) {
    ids.push_back(word.word);
    word.points = -1;
  }
  const WordIndex index(ids);
  std::u32string letters;
  const auto keep_best = [&](WordId word, Steps steps) {
    const std::size_t i = index.of(word);
    if (i == WordIndex::none) return;
    request.lexicon.alphabet.decode(request.lexicon.symbols(word), letters);
    const Points worth = prices.of_steps(*grid.board, steps, letters).worth();
    if (worth > words[i].points) words[i] = {word, worth, path_of(steps, grid.size)};
  };
  if (hints.walk_if_few(words.size(), keep_best)) return;

  BestPathSearch search(grid, prices, request.control, hints.patience);
  for (PricedWord& word : words) word.points = -1;
  // Easy words first, so that a deadline costs only the hard ones.
  for (const bool brief : {true, request.brief}) {
    for (PricedWord& word : words) {
      if (word.points >= 0 || request.control.stopped()) continue;
      auto best = search.find(letters = request.lexicon.letters(word.word), request.through, brief);
      if (best) word = {word.word, best->worth, std::move(best->path)};
    }
  }
}

}  // namespace boggle::detail
