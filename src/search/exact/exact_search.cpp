#include "search/exact/exact_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "search/exact/faces.hpp"
#include "search/exact/path_solver.hpp"
#include "search/exact/tile_finder.hpp"

namespace boggle::detail {
namespace {

template <class Set>
class SetSearch final : public ExactSearch {
 public:
  explicit SetSearch(const Grid& grid) : grid_(grid), near_(grid), faces_(grid) {}

  Outcome find(const Query& query, const Control& control, Path& path) override {
    Effort effort{query.effort, control};
    const Outcome outcome =
        faces_.try_cuts(query.word, [&](Cut& cut) { return place(cut, query, effort); });
    path.clear();
    if (outcome != Outcome::found) return outcome;
    for (const int cell : solver_.path()) {
      path.push_back(cell_at(static_cast<std::size_t>(cell), grid_.size));
    }
    return outcome;
  }

  bool count_tiles(std::u32string_view word, std::size_t times, std::int64_t glance,
                   const Control& control, std::span<std::size_t> starts,
                   std::span<std::size_t> uses) override {
    TileFinder<Set>& tiles = tiles_ ? *tiles_ : tiles_.emplace(grid_, near_, faces_);
    Path path;
    const auto settle = [&](const auto& cells, bool as_start) {
      return !(cells.in_doubt - cells.shown).any([&](int cell) {
        if (cells.shown.has(cell)) return false;
        const Cell through = cell_at(static_cast<std::size_t>(cell), grid_.size);
        const Outcome outcome =
            find({word, through, std::int64_t{1} << 60, as_start}, control, path);
        if (outcome == Outcome::found) {
          tiles.starts.shown.add(solver_.path()[0]);
          for (const int step : solver_.path()) tiles.uses.shown.add(step);
        }
        return outcome == Outcome::undecided || control.stopped();
      });
    };
    if (!tiles.find(word, glance, control) || !settle(tiles.starts, true) ||
        !settle(tiles.uses, false))
      return false;
    const auto count = [&](const Set& cells, std::span<std::size_t> counts) {
      cells.any([&](int cell) {
        counts[static_cast<std::size_t>(cell)] += times;
        return false;
      });
    };
    count(tiles.starts.shown, starts);
    count(tiles.uses.shown, uses);
    return true;
  }

  Outcome find_with_reuse(std::u32string_view word, const Control& control) const override {
    std::map<std::size_t, Set> ends;  // By the letters spelled so far. None is empty.
    const auto go_on = [&](std::size_t at, const Set* from) {
      faces_.any_starting(word.substr(at), [&](std::size_t size, const Set& cells) {
        Set here = from == nullptr
                       ? cells
                       : near_.touching(*from - faces_.last_only, cells) - faces_.first_only;
        const std::u32string_view face = word.substr(at, size);
        for (std::size_t end = at + size; !here.empty(); end += size) {
          if (const auto [known, added] = ends.try_emplace(end, here); !added)
            known->second |= here;
          if (!word.substr(end).starts_with(face)) break;
          here -= faces_.wild | faces_.first_only | faces_.last_only;
        }
        return false;
      });
    };
    for (go_on(0, nullptr); !ends.empty() && !ends.contains(word.size());
         ends.erase(ends.begin())) {
      if (control.stopped()) return Outcome::undecided;
      go_on(ends.begin()->first, &ends.begin()->second);
    }
    return ends.empty() ? Outcome::absent : Outcome::found;
  }

 private:
  using Cut = typename Faces<Set>::Cut;

  Outcome place(Cut& cut, const Query& query, Effort& effort) {
    if (!effort.spend(near_.nothing().word_count())) return Outcome::undecided;
    if (!query.through) return solver_.solve(cut, effort);

    const auto required = static_cast<int>(index_of(*query.through, grid_.size));
    if (!query.starts_there) {
      // One refutation in place of one for each position. And a long path may well pass there.
      const Outcome anywhere = solver_.solve(cut, effort);
      const std::vector<int>& path = solver_.path();
      if (anywhere != Outcome::found || std::count(path.begin(), path.end(), required) > 0)
        return anywhere;
    }
    const Set only = near_.only(required);
    for (const Set*& cells : cut) {
      if (query.starts_there && &cells != cut.data()) break;
      if (!cells->has(required)) continue;
      const Set* const all = std::exchange(cells, &only);
      const Outcome outcome = solver_.solve(cut, effort);
      cells = all;
      if (outcome != Outcome::absent) return outcome;
    }
    return Outcome::absent;
  }

  Grid grid_;
  Neighbourhood<Set> near_;
  Faces<Set> faces_;
  PathSolver<Set> solver_{near_};
  std::optional<TileFinder<Set>> tiles_;
};

}  // namespace

std::unique_ptr<ExactSearch> ExactSearch::of(const Grid& grid) {
  return with_cell_set(area(grid.size), [&](auto set) -> std::unique_ptr<ExactSearch> {
    return std::make_unique<SetSearch<decltype(set)>>(grid);
  });
}

}  // namespace boggle::detail
