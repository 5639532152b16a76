#include "make/generate/packer.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "make/generate/planter.hpp"

namespace boggle::detail {
namespace {

constexpr std::int64_t new_tile_cost = 16;
constexpr std::int64_t first_weight = 24;
constexpr std::int64_t weight_gain = 4;

bool is_on(const std::vector<std::size_t>& route, std::size_t cell) {
  return std::find(route.begin(), route.end(), cell) != route.end();
}

}  // namespace

Packer::Packer(const Plan& plan, Random& random, const Control& control)
    : plan_(plan),
      random_(random),
      control_(control),
      grid_(Grid::whole(plan.source.start().board(), Adjacency(plan.rules))),
      cells_(area(plan.source.size())),
      neighbours_(cells_),
      on_route_(cells_) {
  for (std::size_t cell = 0; cell < cells_; ++cell) {
    grid_.for_each_neighbour(cell_at(cell, grid_.size), [&](Cell next) {
      neighbours_[cell].push_back(index_of(next, grid_.size));
    });
  }
}

bool Packer::pack(Draft& draft, std::vector<std::size_t> waiting, std::size_t turns) {
  draft.routes.resize(plan_.planted.size());
  weights_.assign(plan_.planted.size(), first_weight);
  for (std::size_t turn = 0; turn < turns && !waiting.empty(); ++turn) {
    if (turn % 8 == 7 && control_.stopped()) break;
    const std::size_t word = waiting.front();
    waiting.erase(waiting.begin());
    weights_[word] += weight_gain;
    if (!plant(draft, word, waiting)) waiting.push_back(word);
    // Old troubles are forgotten.
    if (turn % 200 != 199) continue;
    for (Cost& weight : weights_) weight = (weight + first_weight) / 2;
  }
  return waiting.empty();
}

void Packer::lift(Draft& draft, std::size_t word) const {
  for (const std::size_t cell : std::exchange(draft.routes[word], {})) {
    const auto needs_it = [&](const auto& route) { return is_on(route, cell); };
    if (plan_.source.start()[cell] == Draft::unset &&
        std::none_of(draft.routes.begin(), draft.routes.end(), needs_it))
      plan_.source.set(draft, cell, Draft::unset);
  }
}

bool Packer::plant(Draft& draft, std::size_t word, std::vector<std::size_t>& waiting) {
  std::vector<Tile> tiles;
  any_spelling(plan_.planted[word].letters, plan_.source, draft.tiles, random_,
               [&](const Spelling& spelling) {
                 tiles = spelling.tiles;
                 return true;
               });
  work_ += 5000;
  if (tiles.empty()) return false;
  price_cells(draft, tiles);
  std::vector<std::size_t> starts(cells_);
  std::iota(starts.begin(), starts.end(), 0);
  best_cost_ = impossible;
  steps_left_ = 3 * static_cast<int>(length_ * length_);
  grid_.adjacency.is_straight ? choose_line(draft) : extend(starts, 0);
  if (best_cost_ == impossible) return false;

  const auto lift_one = [&](std::size_t other) {
    if (draft.routes[other].empty()) return;
    lift(draft, other);
    waiting.push_back(other);
  };
  // Its route keeps the tiles that it shares from being lifted with the others.
  draft.routes[word] = best_route_;
  for (std::size_t step = 0; step < length_; ++step) {
    const std::size_t cell = best_route_[step];
    if (draft[cell] == tiles[step]) continue;
    for (std::size_t other = 0; other < draft.routes.size(); ++other) {
      if (other != word && is_on(draft.routes[other], cell)) lift_one(other);
    }
    plan_.source.set(draft, cell, Draft::unset);
  }
  for (std::size_t step = 0; step < length_; ++step) {
    if (draft[best_route_[step]] == tiles[step] ||
        plan_.source.set(draft, best_route_[step], tiles[step]))
      continue;
    // Other words have the dice that it needs.
    lift(draft, word);
    lift_one(random_.below(draft.routes.size()));
    return false;
  }
  return true;
}

void Packer::price_cells(const Draft& draft, std::span<const Tile> tiles) {
  std::vector<Cost> to_change(cells_, new_tile_cost);
  for (std::size_t word = 0; word < draft.routes.size(); ++word) {
    for (const std::size_t cell : draft.routes[word]) to_change[cell] += weights_[word];
  }
  length_ = tiles.size();
  own_.resize(length_ * cells_);
  least_.resize(length_ * cells_);
  for (std::size_t step = length_; step-- > 0;) {
    for (std::size_t cell = 0; cell < cells_; ++cell) {
      const bool is_fixed = plan_.source.start()[cell] != Draft::unset;
      const Cost own = draft[cell] == tiles[step] ? 0
                       : is_fixed                 ? impossible
                                  : to_change[cell] + static_cast<Cost>(random_.next() % 8);
      Cost rest = step + 1 == length_ ? 0 : impossible;
      if (rest != 0) {
        for (const std::size_t next : neighbours_[cell])
          rest = std::min(rest, least_cost(step + 1, next));
      }
      own_[step * cells_ + cell] = own;
      least_[step * cells_ + cell] = std::min(own + rest, impossible);
    }
  }
  work_ += 15 * static_cast<std::int64_t>(length_ * cells_);
}

// A direction costs more for each word that has it, so that the words run every way.
void Packer::choose_line(const Draft& draft) {
  const auto way_of = [&](std::size_t from, std::size_t to) {
    const auto sign = [](int a, int b) { return a == b ? 0U : a < b ? 1U : 2U; };
    const auto [a, b] = std::pair(cell_at(from, grid_.size), cell_at(to, grid_.size));
    return 3 * sign(a.row, b.row) + sign(a.column, b.column);
  };
  std::array<Cost, 9> for_way{};
  for (const std::vector<std::size_t>& route : draft.routes) {
    if (route.size() > 1) for_way[way_of(route[0], route[1])] += new_tile_cost / 2;
  }
  Path line;
  const auto try_line = [&](std::size_t first, std::size_t second) {
    line = {cell_at(first, grid_.size)};
    for (std::optional next = cell_at(second, grid_.size);
         next && next != line[0] && line.size() < length_;
         next = grid_.beyond(line[line.size() - 2], *next))
      line.push_back(*next);
    if (line.size() < length_) return;
    const Cost own = cost_of_line(line);
    const Cost cost = own == 0 ? 0 : own + for_way[way_of(first, second)];
    if (cost >= best_cost_) return;
    best_cost_ = cost;
    best_route_.clear();
    for (const Cell cell : line) best_route_.push_back(index_of(cell, grid_.size));
  };
  for (std::size_t first = 0; first < cells_; ++first) {
    if (length_ == 1) try_line(first, first);
    for (const std::size_t second : neighbours_[first]) try_line(first, second);
  }
  work_ += 60 * static_cast<std::int64_t>(length_ * cells_);
}

// Words should cross, and not run along each other. But one that is there already stays there.
Packer::Cost Packer::cost_of_line(const Path& line) const {
  Cost cost = 0;
  Cost overlaps = 0;
  Cost before = 1;
  for (std::size_t step = 0; step < line.size(); ++step) {
    const Cost own = own_cost(step, index_of(line[step], grid_.size));
    overlaps += own + std::exchange(before, own) == 0 ? 1 : 0;
    cost = std::min(cost + own, impossible);
  }
  return cost == 0 ? 0 : cost + 2 * new_tile_cost * overlaps;
}

Packer::Cost Packer::open_neighbours(std::size_t cell) const {
  return std::count_if(neighbours_[cell].begin(), neighbours_[cell].end(),
                       [&](std::size_t next) { return on_route_[next] == 0; });
}

// Branch and bound, by one of `cells` next.
void Packer::extend(const std::vector<std::size_t>& cells, Cost so_far) {
  const std::size_t step = route_.size();
  const auto may_improve = [&](std::size_t cell) {
    return so_far + least_cost(step, cell) < best_cost_;
  };
  // A word that nearly fills the board must take the corners as it passes them.
  const bool is_tight = 4 * length_ > 3 * plan_.source.room() && length_ > 16;
  const std::size_t first = choices_.size();
  for (const std::size_t cell : cells) {
    if (on_route_[cell] != 0 || !may_improve(cell)) continue;
    choices_.emplace_back(
        least_cost(step, cell) + (is_tight ? new_tile_cost * open_neighbours(cell) : 0), cell);
  }
  std::sort(choices_.begin() + static_cast<std::ptrdiff_t>(first), choices_.end());
  for (std::size_t i = first; i < choices_.size() && steps_left_ > 0; ++i) {
    const std::size_t cell = choices_[i].second;
    if (!may_improve(cell)) continue;
    --steps_left_;
    work_ += 60;
    route_.push_back(cell);
    on_route_[cell] = 1;
    if (route_.size() == length_) {
      best_cost_ = so_far + own_cost(step, cell);
      best_route_ = route_;
    } else {
      extend(neighbours_[cell], so_far + own_cost(step, cell));
    }
    on_route_[cell] = 0;
    route_.pop_back();
  }
  choices_.resize(first);
}

}  // namespace boggle::detail
