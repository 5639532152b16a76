#include "search/paths/tile_finder.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

TileFinder::TileFinder(const Grid& grid, const Control& control, std::uint64_t patience)
    : graph_(grid, control),
      control_(control),
      patience_(static_cast<std::int64_t>(patience)),
      known_(area(grid.size)) {}

bool TileFinder::count(std::u32string_view word, std::size_t times, TileCounts& counts) {
  if (!graph_.lay(word)) return false;
  const auto steps = graph_.steps_in_reach();
  const bool decided = find_starts(word) && find_uses(word, steps);
  if (!decided) times = 0;
  for (const std::uint32_t vertex : steps) {
    const std::uint32_t cell = graph_.vertices()[vertex].step.cell;
    const std::uint8_t known = std::exchange(known_[cell], 0);
    counts.starts[cell] += (known & starts) != 0 ? times : 0;
    counts.uses[cell] += (known & uses) != 0 ? times : 0;
  }
  return decided;
}

bool TileFinder::find_starts(std::u32string_view word) {
  for (const std::uint32_t start : graph_.starts()) {
    steps_left_ = 5 * patience_;
    if (finish_from(start)) known_of(start) |= starts;
    if (steps_left_ < 0 && !ask(word, graph_.vertices()[start].step.cell, true)) return false;
  }
  return true;
}

bool TileFinder::find_uses(std::u32string_view word, std::span<const std::uint32_t> steps) {
  const auto is_used = [&](std::uint32_t vertex) { return (known_of(vertex) & uses) != 0; };
  if (std::all_of(steps.begin(), steps.end(), is_used)) return true;
  promising_.resize(graph_.vertices().size());
  std::for_each(steps.rbegin(), steps.rend(), [&](std::uint32_t vertex) { review(vertex); });
  steps_left_ = patience_ * (100 + std::ssize(steps)) / 10;
  for (const std::uint32_t start : graph_.starts()) {
    if ((known_of(start) & starts) != 0) seek_new_cells(start);
  }
  return steps_left_ >= 0 || std::all_of(steps.begin(), steps.end(), [&](std::uint32_t vertex) {
           return ask(word, graph_.vertices()[vertex].step.cell, false);
         });
}

// Takes one path to the end of the word, if there is one. Its cells from here on are then used.
bool TileFinder::finish_from(std::uint32_t vertex) {
  if (--steps_left_ < 0) return false;
  std::uint8_t& known = known_of(vertex);
  const auto following = graph_.after(graph_.vertices()[vertex]);
  known ^= on_path;
  bool found = following.empty();
  for (auto next = following.begin(); next != following.end() && !found; ++next)
    found = (known_of(*next) & on_path) == 0 && finish_from(*next);
  known ^= on_path;
  if (found) known |= uses;
  return found;
}

// Goes on from a path whose cells are all known to be used.
void TileFinder::seek_new_cells(std::uint32_t vertex) {
  std::uint8_t& known = known_of(vertex);
  if (promising_[vertex] == 0 || (known & on_path) != 0) return;
  if (((known & uses) == 0 && !finish_from(vertex)) || --steps_left_ < 0) return;
  known ^= on_path;
  for (const std::uint32_t next : graph_.after(graph_.vertices()[vertex])) seek_new_cells(next);
  known ^= on_path;
  review(vertex);
}

void TileFinder::review(std::uint32_t vertex) {
  std::uint8_t promising = (known_of(vertex) & uses) == 0 ? 1 : 0;
  for (const std::uint32_t next : graph_.after(graph_.vertices()[vertex]))
    promising |= promising_[next];
  promising_[vertex] = promising;
}

// Returns false if the control stopped it.
bool TileFinder::ask(std::u32string_view word, std::uint32_t cell, bool as_start) {
  if ((known_[cell] & (as_start ? starts : uses | asked)) != 0) return true;
  if (!as_start) known_[cell] |= asked;
  const Grid& grid = graph_.grid();
  if (!exact_) exact_ = ExactSearch::of(grid);
  const Outcome outcome = exact_->find(
      {word, cell_at(cell, grid.size), std::int64_t{1} << 60, as_start}, control_, path_);
  for (const Cell step : path_) known_[index_of(step, grid.size)] |= uses;
  if (!path_.empty()) known_[index_of(path_[0], grid.size)] |= starts;
  return outcome != Outcome::undecided && !control_.stopped();
}

}  // namespace boggle::detail
