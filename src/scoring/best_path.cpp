#include "scoring/best_path.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>

#include "scoring/gain_bounds.hpp"
#include "scoring/prize_search.hpp"
#include "search/paths/alike_words.hpp"

namespace boggle::detail {
namespace {

// Finds a word's best path without listing the others, by branch and bound on its graph. While the
// search is slow, it starts over with more cells tracked: the most valuable, which the bound would
// otherwise collect again and again.
//
// Of paths that tie, the first that it meets is given. So its order and its counts of steps show.
class BestPathSearch {
 public:
  BestPathSearch(const Hints& hints, const Prices& prices);

  // The word is on the grid. Returns false if the control stops the search, or if it is `brief` and
  // the word is hard.
  bool find(std::u32string_view word, bool brief);
  // Before the part that goes by length.
  Points worth() const { return best_worth_; }
  Path path() const { return path_of(best_steps_, graph_.grid().size); }

 private:
  using Tracked = GainBounds::Tracked;
  struct Option {
    Points bound;
    std::uint32_t rank;
    std::uint32_t vertex;

    bool operator<(const Option& other) const {
      return bound != other.bound ? bound > other.bound : rank < other.rank;
    }
  };

  void rank_cells(std::span<const std::uint32_t> steps);
  void try_each(std::span<const std::uint32_t> vertices, Gain gain, Tracked used);
  void take(Option option, Gain gain, Tracked used);

  WordGraph graph_;
  const Control& control_;
  std::uint64_t patience_;
  std::optional<std::uint32_t> required_;
  std::vector<Gain> own_;  // By spot, for the first of each face.

  std::deque<GainBounds> rounds_;
  GainBounds* bounds_ = nullptr;
  std::vector<std::uint32_t> ranked_;  // Cells, best first, after any required one.
  std::vector<std::uint32_t> rank_;    // By vertex. It breaks ties.

  std::vector<std::uint8_t> used_;  // By cell.
  std::vector<Option> options_;     // A stack, with those of each step.
  std::vector<Step> steps_;
  std::int64_t steps_left_ = 0;
  Points best_worth_ = -1;
  std::vector<Step> best_steps_;
};

BestPathSearch::BestPathSearch(const Hints& hints, const Prices& prices)
    : graph_(hints.grid, hints.request.control),
      control_(hints.request.control),
      patience_(hints.patience),
      used_(area(hints.grid.size)) {
  const Grid& grid = hints.grid;
  if (const auto cell = hints.request.through)
    required_ = static_cast<std::uint32_t>(index_of(*cell, grid.size));
  own_.reserve(graph_.first_spot(used_.size()));
  for (std::size_t cell = 0; cell < used_.size(); ++cell) {
    if (cell % 4096 == 4095 && control_.stopped()) return;
    const std::u32string_view text = text_of(grid.tiles[cell], *grid.board);
    own_.resize(graph_.first_spot(cell + 1));
    any_face(text, [&](std::u32string_view face) {
      own_[graph_.first_spot(cell) + static_cast<std::size_t>(face.data() - text.data())] =
          prices.of_tile(*grid.board, cell, face);
      return false;
    });
  }
}

bool BestPathSearch::find(std::u32string_view word, bool brief) {
  constexpr std::size_t most_bounds = std::size_t{1} << 23;
  constexpr std::size_t more_a_round = 3;  // Tracked cells. Each doubles the bounds.
  const bool is_laid = graph_.lay(word);
  for (GainBounds& bounds : rounds_) bounds.keep(graph_.kept());
  if (!is_laid) return false;
  const auto steps = graph_.steps_in_reach();
  if (rank_.size() < graph_.vertices().size()) rank_.resize(graph_.vertices().size());
  for (std::uint32_t i = 0; i < steps.size(); ++i) rank_[steps[i]] = i;
  best_worth_ = -1;
  ranked_.clear();
  if (required_) ranked_.push_back(*required_);

  for (std::size_t count = ranked_.size(), round = 0;;
       count = std::min(count + more_a_round, ranked_.size()), ++round) {
    // The early rounds' bounds are small, and may serve the next word.
    const std::size_t kept = std::min<std::size_t>(round, 2);
    if (kept == rounds_.size()) rounds_.emplace_back(graph_, own_, required_.has_value(), control_);
    bounds_ = &rounds_[kept];
    bounds_->track({ranked_.data(), count});
    const std::uint64_t size = std::uint64_t{steps.size()} << count;
    const bool is_largest = size << more_a_round > most_bounds;
    const bool is_last = round > 0 && (count == ranked_.size() || is_largest);
    steps_left_ = is_last && !brief ? std::numeric_limits<std::int64_t>::max()
                                    : static_cast<std::int64_t>(patience_ * (size + 100) / 50);
    try_each(graph_.starts(), {}, 0);
    if (bounds_->was_stopped()) return false;
    if (steps_left_ >= 0) return true;
    if (is_last || (brief && round == 2) || control_.stopped()) return false;
    if (round == 0) rank_cells(steps);
    if (is_largest) ranked_.resize(count);
  }
}

void BestPathSearch::rank_cells(std::span<const std::uint32_t> steps) {
  std::vector<std::tuple<Points, Points, std::uint32_t>> cells;
  std::vector<bool> is_listed(own_.size());
  for (const std::uint32_t step : steps) {
    const WordGraph::Vertex& vertex = graph_.vertices()[step];
    if (is_listed[vertex.spot]) continue;
    is_listed[vertex.spot] = true;
    cells.emplace_back(-own_[vertex.spot].factor, -own_[vertex.spot].sum, vertex.step.cell);
  }
  std::sort(cells.begin(), cells.end());
  for (const auto& [factor, sum, cell] : cells) {
    if (ranked_.size() < 24 && std::find(ranked_.begin(), ranked_.end(), cell) == ranked_.end())
      ranked_.push_back(cell);
  }
}

// The most promising first, so that the rest are soon ruled out.
void BestPathSearch::try_each(std::span<const std::uint32_t> vertices, Gain gain, Tracked used) {
  const std::size_t first = options_.size();
  for (const std::uint32_t vertex : vertices) {
    if (used_[graph_.vertices()[vertex].step.cell] != 0) continue;
    const Points bound = bounds_->most(gain, vertex, used);
    if (bound > best_worth_) options_.push_back({bound, rank_[vertex], vertex});
  }
  // Few are taken, so they are not sorted.
  while (options_.size() > first && steps_left_ >= 0) {
    Option& best = *std::min_element(options_.data() + first, options_.data() + options_.size());
    if (best.bound <= best_worth_) break;
    const Option option = std::exchange(best, options_.back());
    options_.pop_back();
    take(option, gain, used);
  }
  options_.resize(first);
}

void BestPathSearch::take(Option option, Gain gain, Tracked used) {
  if (steps_left_ % 1024 == 1 && control_.stopped()) steps_left_ = -1;
  if (--steps_left_ < 0) return;
  const WordGraph::Vertex& vertex = graph_.vertices()[option.vertex];
  steps_.push_back(vertex.step);
  if (const auto following = graph_.after(vertex); following.empty()) {
    best_worth_ = option.bound;
    best_steps_ = steps_;
  } else {
    used_[vertex.step.cell] = 1;
    try_each(following, gain + own_[vertex.spot], used | bounds_->bit_of(vertex));
    used_[vertex.step.cell] = 0;
  }
  steps_.pop_back();
}

// Returns false if the paths are too many.
bool compare_every_path(const Hints& hints, const Prices& prices, std::span<const WordId> ids,
                        std::span<PricedWord> words) {
  const Grid& grid = hints.grid;
  const Lexicon& lexicon = hints.request.lexicon;
  const WordIndex index(ids);
  std::u32string letters;
  return hints.walk_if_few(words.size(), [&](WordId word, Steps steps) {
    const std::size_t i = index.of(word);
    if (i == WordIndex::none) return;
    lexicon.alphabet.decode(lexicon.symbols(word), letters);
    const Points worth = prices.of_steps(*grid.board, steps, letters).worth();
    if (worth > words[i].points) words[i] = {word, worth, path_of(steps, grid.size)};
  });
}

}  // namespace

void find_best_paths(const Hints& hints, const Prices& prices, std::span<PricedWord> words) {
  const Request& request = hints.request;
  std::vector<WordId> ids;
  ids.reserve(words.size());
  for (PricedWord& word : words) {
    ids.push_back(word.word);
    word.points = -1;
  }
  if (compare_every_path(hints, prices, ids, words)) return;
  for (PricedWord& word : words) word.points = -1;
  if (request.control.stopped()) return;

  PrizeSearch by_prizes(hints, prices);
  BestPathSearch by_graph(hints, prices);
  const WordIndex index(ids);
  std::vector<WordId> open = ids;
  // Easy words first, so that a deadline costs only the hard ones.
  for (const bool brief : {true, request.brief}) {
    for_each_pattern(hints.grid, request, open, [&](std::u32string_view pattern, auto alike) {
      const auto take = [&](const auto& search) {
        for (const std::uint32_t i : alike)
          words[index.of(open[i])] = {open[i], search.worth(), search.path()};
      };
      if (brief && by_prizes.find(pattern)) {
        take(by_prizes);
      } else if (by_graph.find(pattern, brief)) {
        take(by_graph);
      }
      return !request.control.stopped();
    });
    std::erase_if(open, [&](WordId word) { return words[index.of(word)].points >= 0; });
  }
}

}  // namespace boggle::detail
