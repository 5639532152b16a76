#include "make/generate/tiler.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <tuple>
#include <utility>

#include "cover/cover_search.hpp"
#include "search/paths/path_walker.hpp"

namespace boggle::detail {
namespace {

unsigned sides_of(const Path& route, Size size) {
  unsigned sides = 0;
  for (const Cell cell : route) sides |= sides_at(cell, size);
  return sides;
}

// The fewest steps from the end of a route, after which it could touch two opposite sides.
int steps_to_span(unsigned sides, Cell end, Size size) {
  const auto along = [](unsigned touched, int at, int length) {
    if (touched == 0) return length - 1 + std::min(at, length - 1 - at);
    return touched == 3 ? 0 : touched == 1 ? length - 1 - at : at;
  };
  return std::min(along(sides & 3, end.row, size.rows),
                  along(sides >> 2, end.column, size.columns));
}

}  // namespace

Tiler::Tiler(const Plan& plan, const Control& control)
    : plan_(plan),
      control_(control),
      blank_(plan.source.start()),
      grid_(Grid::whole(plan.source.start().board(), Adjacency(plan.rules))),
      words_(dictionary_of(plan.planted, plan.dictionary.language())) {
  for (const WordToPlant& word : plan.planted) tiles_.push_back(tiles_of(word, blank_.tiles));
}

std::optional<Draft> Tiler::lay_out(Random& random, std::int64_t& work_left,
                                    const std::function<bool(const Draft&)>& is_fit) {
  constexpr std::int64_t patience = 400'000'000;
  std::optional<Draft> best;
  std::size_t fewest = ~std::size_t{0};
  const std::int64_t enough = work_left - patience;
  for (work_ = 0; fewest > 0 && work_left - work_ > std::max<std::int64_t>(best ? enough : 0, 0) &&
                  !control_.stopped();) {
    work_ += 1000;
    if (!lay_all(random)) continue;
    if (!best && !make_only_cover(random, work_left)) continue;
    Draft laid = draft();
    const std::size_t faults = count_faults(laid);
    work_ += 200 * std::ssize(is_taken_) + static_cast<std::int64_t>(faults);
    if (faults >= fewest || !is_fit(laid) || (best && !words_that_could_move().empty())) continue;
    fewest = faults;
    best = std::move(laid);
  }
  work_left -= work_;
  return control_.stopped() ? std::nullopt : best;
}

bool Tiler::lay_all(Random& random) {
  routes_.assign(tiles_.size(), {});
  is_crossed_.assign(area(grid_.size), 0);
  is_taken_.clear();
  for (const Tile tile : blank_.tiles.tiles()) is_taken_.push_back(tile == hole_tile ? 1 : 0);
  const std::size_t spangrams = plan_.has_spangram() ? 1 : 0;
  waiting_.resize(tiles_.size() - spangrams);
  std::iota(waiting_.begin(), waiting_.end(), spangrams);
  tries_left_ = 10 * tiles_.size();
  for (int tries = 0; spangrams > 0; ++tries) {
    const std::size_t start = random.below(is_taken_.size());
    if (is_taken_[start] == 0 && lay(0, cell_at(start, grid_.size), random)) break;
    if (tries == 20) return false;
  }
  return lay_waiting(random);
}

bool Tiler::lay_waiting(Random& random) {
  if (waiting_.empty()) return true;
  if (!could_fill_each_region()) return false;
  const Cell start = most_cornered(random);
  for (int tries = 0; tries < 3 && tries_left_ > 0; ++tries) {
    --tries_left_;
    std::swap(waiting_[random.below(waiting_.size())], waiting_.back());
    const std::size_t word = waiting_.back();
    if (!lay(word, start, random)) continue;
    waiting_.pop_back();
    if (lay_waiting(random)) return true;
    waiting_.push_back(word);
    lift(word);
  }
  return false;
}

// A large board nearly always has some words that could change tiles.
bool Tiler::make_only_cover(Random& random, std::int64_t most_work) {
  for (std::size_t turn = 0; turn < 2 * routes_.size() && work_ < most_work && !control_.stopped();
       ++turn) {
    std::set<std::size_t> words = words_that_could_move();
    if (words.empty()) return true;
    lay_again(std::move(words), random);
  }
  return false;
}

// With some of their neighbours, but never the spangram. If that fails, they stay as they were.
void Tiler::lay_again(std::set<std::size_t> words, Random& random) {
  const std::vector<std::size_t> word_on = words_by_cell();
  for (const std::size_t word : std::set(words)) {
    grid_.for_each_neighbour(random.pick(routes_[word]), [&](Cell next) {
      if (grid_.tile(next) != hole_tile) words.insert(word_on[index_of(next, grid_.size)]);
    });
  }
  if (plan_.has_spangram()) words.erase(0);
  const auto before = std::tuple(routes_, is_taken_, is_crossed_);
  for (const std::size_t word : words) lift(word);
  waiting_.assign(words.begin(), words.end());
  tries_left_ = 30 * words.size();
  while (tries_left_ > 0) {
    --tries_left_;
    if (lay_waiting(random)) return;
  }
  std::tie(routes_, is_taken_, is_crossed_) = before;
}

// It keeps to the cells with the fewest open neighbours, so as to leave none behind. The spangram
// is freer, but never too far from the sides that it must reach.
bool Tiler::lay(std::size_t word, Cell start, Random& random) {
  const bool must_span = plan_.has_spangram() && word == 0;
  Path& route = routes_[word];
  for (std::optional<Cell> next = start; next;) {
    route.push_back(*std::exchange(next, std::nullopt));
    mark_step(route, true);
    work_ += 400;
    const auto steps_left = static_cast<int>(tiles_[word].size() - route.size());
    if (steps_left == 0) break;
    const unsigned sides = must_span ? sides_of(route, grid_.size) : 0;
    int least = 1000;
    grid_.for_each_next(route, [&](Cell cell) {
      if (!is_open(route.back(), cell) ||
          (must_span &&
           steps_to_span(sides | sides_at(cell, grid_.size), cell, grid_.size) >= steps_left))
        return;
      const int cost = 4 * open_neighbours(cell) + random.below(must_span ? 32 : 10);
      if (cost < least) next = cell;
      least = std::min(least, cost);
    });
  }
  if (route.size() < tiles_[word].size() ||
      (must_span && !are_opposite(sides_of(route, grid_.size)))) {
    lift(word);
    return false;
  }
  if (const Path reversed(route.rbegin(), route.rend());
      random.below(2) == 0 && grid_.is_route(reversed))
    route = reversed;
  return true;
}

void Tiler::lift(std::size_t word) {
  for (Path& route = routes_[word]; !route.empty(); route.pop_back()) mark_step(route, false);
}

// Its last.
void Tiler::mark_step(const Path& route, bool is_taken) {
  is_taken_[index_of(route.back(), grid_.size)] = is_taken ? 1 : 0;
  if (route.size() < 2) return;
  if (const auto junction = grid_.junction(route[route.size() - 2], route.back()))
    is_crossed_[*junction] = is_taken ? 1 : 0;
}

bool Tiler::is_open(Cell from, Cell to) const {
  if (is_taken_[index_of(to, grid_.size)] != 0) return false;
  const auto junction = grid_.junction(from, to);
  return !junction || is_crossed_[*junction] == 0;
}

int Tiler::open_neighbours(Cell cell) const {
  int count = 0;
  grid_.for_each_neighbour(cell, [&](Cell next) { count += is_open(cell, next) ? 1 : 0; });
  return count;
}

// Of straight words, one must end on the first open cell.
Cell Tiler::most_cornered(Random& random) const {
  const std::size_t first = grid_.adjacency.is_straight ? 0 : random.below(is_taken_.size());
  Cell best;
  int fewest = 1000;
  for (std::size_t i = 0; i < is_taken_.size(); ++i) {
    const std::size_t index = (first + i) % is_taken_.size();
    if (is_taken_[index] != 0) continue;
    const Cell cell = cell_at(index, grid_.size);
    if (grid_.adjacency.is_straight) return cell;
    const int count = open_neighbours(cell);
    if (count < fewest) best = cell;
    fewest = std::min(fewest, count);
  }
  return best;
}

bool Tiler::could_fill_each_region() {
  std::bitset<CoverOptions::max_tiles + 1> sums(1);
  for (const std::size_t word : waiting_) sums |= sums << tiles_[word].size();
  work_ += 100 * std::ssize(is_taken_);
  Grid both_ways = grid_;
  if (!plan_.rules.backwards) both_ways.adjacency.ways = Adjacency::every_way;
  std::vector<std::uint8_t> is_seen = is_taken_;
  Path region;
  for (std::size_t first = 0; first < is_seen.size(); ++first) {
    if (std::exchange(is_seen[first], 1) != 0) continue;
    region = {cell_at(first, grid_.size)};
    for (std::size_t i = 0; i < region.size(); ++i) {
      both_ways.for_each_neighbour(region[i], [&](Cell next) {
        if (is_open(region[i], next) && std::exchange(is_seen[index_of(next, grid_.size)], 1) == 0)
          region.push_back(next);
      });
    }
    if (!sums[region.size()]) return false;
  }
  return true;
}

Draft Tiler::draft() const {
  Draft draft = blank_;
  for (std::size_t word = 0; word < routes_.size(); ++word) {
    std::vector<std::size_t>& cells = draft.routes.emplace_back();
    for (const Cell cell : routes_[word]) {
      draft.tiles.set(index_of(cell, grid_.size), tiles_[word][cells.size()]);
      cells.push_back(index_of(cell, grid_.size));
    }
  }
  return draft;
}

// A player would take each for a fault: a word's second path, above all on its own tiles, and a
// second word that spans.
std::size_t Tiler::count_faults(const Draft& draft) const {
  constexpr std::size_t for_own_tiles = 20;
  const std::vector<std::size_t> word_on = words_by_cell();
  std::size_t faults = 0;
  const auto count = [&](WordId /*word*/, Steps steps) {
    const std::size_t word = word_on[steps[0].cell];
    const bool is_on_own_tiles = steps.size() == routes_[word].size() &&
                                 std::all_of(steps.begin(), steps.end(),
                                             [&](Step step) { return word_on[step.cell] == word; });
    faults += is_on_own_tiles ? for_own_tiles : 1;
  };
  const WordSet& words = WordSet::of(words_);
  const bool are_few = PathWalker().walk(Grid::whole(draft.board(), grid_.adjacency),
                                         {words.lexicon, words.trie, control_}, 10'000, 100, count);
  faults = are_few ? faults - for_own_tiles * routes_.size() : 100'000;
  for (std::size_t word = 1; word < routes_.size() && plan_.has_spangram(); ++word)
    faults += are_opposite(sides_of(routes_[word], grid_.size)) ? 3U : 0U;
  return faults;
}

std::vector<std::size_t> Tiler::words_by_cell() const {
  std::vector<std::size_t> word_on(is_taken_.size());
  for (std::size_t word = 0; word < routes_.size(); ++word) {
    for (const Cell cell : routes_[word]) word_on[index_of(cell, grid_.size)] = word;
  }
  return word_on;
}

// Those that have other tiles in some other cover, even one whose routes cross.
std::set<std::size_t> Tiler::words_that_could_move() {
  const Draft laid = draft();
  Pieces pieces = Pieces::on(Grid::whole(laid.board(), grid_.adjacency),
                             {.listed = nullptr, .known = &WordSet::of(words_)}, control_);
  Shortlist shortlist(2);
  search_covers(pieces, std::nullopt, shortlist, control_);
  work_ += 5000 * std::ssize(is_taken_);
  const std::vector<std::size_t> word_on = words_by_cell();
  std::set<std::size_t> words;
  for (const auto& [key, choice] : shortlist.choices()) {
    for (const std::uint32_t index : choice) {
      const Piece& piece = pieces.all[index];
      for (const Item cell : pieces.cells_of(piece)) {
        if (plan_.planted[word_on[cell]].letters != pieces.terms[piece.term].letters)
          words.insert(word_on[cell]);
      }
    }
  }
  return words;
}

}  // namespace boggle::detail
