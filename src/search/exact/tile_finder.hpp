#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

#include "search/exact/faces.hpp"
#include "search/exact/neighbourhood.hpp"

namespace boggle::detail {

// Finds where a word's paths start, and which cells they use, without listing them. For each cell
// that could spell some position and that no path has shown, it backtracks a little from there
// outwards. What that does not settle is left in doubt.
template <class Set>
class TileFinder {
 public:
  struct Cells {
    Set shown;
    Set in_doubt;  // Or shown.
  };

  TileFinder(const Grid& grid, const Neighbourhood<Set>& near, Faces<Set>& faces)
      : grid_(grid), near_(near), faces_(faces), taken_by_(area(grid.size)) {
    for (int cell = 0; has_small_sets && cell < std::ssize(taken_by_); ++cell)
      around_.push_back(near.touching(near.only(cell), ~near.nothing()));
  }

  // Each cell may take about `steps`. Returns false if the control stopped it.
  bool find(std::u32string_view word, std::int64_t steps, const Control& control) {
    starts = uses = {near_.nothing(), near_.nothing()};
    std::int64_t cuts_left = steps;
    const Outcome outcome = faces_.try_cuts(word, [&](const Cut& cut) {
      return --cuts_left >= 0 && try_cells(cut, steps, control) ? Outcome::absent
                                                                : Outcome::undecided;
    });
    if (cuts_left >= 0) return outcome == Outcome::absent;
    uses.in_doubt = faces_.wild;
    for (const auto& [text, cells] : faces_.all) {
      if (word.find(text) != std::u32string_view::npos) uses.in_doubt |= cells;
    }
    starts.in_doubt = uses.in_doubt;
    return true;
  }

  Cells starts;
  Cells uses;

 private:
  using Cut = typename Faces<Set>::Cut;
  // A bit for each turn whose choice had a part in a failure. The last bit is for all later ones.
  using Blame = std::uint32_t;
  static constexpr Blame none = 0;
  static constexpr bool has_small_sets = std::is_trivially_copyable_v<Set>;

  static Blame blame_for(std::size_t turn) { return Blame{1} << std::min<std::size_t>(turn, 31); }

  bool try_cells(const Cut& cut, std::int64_t steps, const Control& control) {
    length_ = cut.size();
    if (cells_.size() < length_) cells_.resize(length_);
    cells_[0] = *cut[0];
    for (std::size_t i = 1; i < length_; ++i) cells_[i] = near_.touching(cells_[i - 1], *cut[i]);
    for (std::size_t i = length_ - 1; i > 0; --i)
      cells_[i - 1] = near_.touching(cells_[i], cells_[i - 1]);
    for (first_ = 0; first_ < length_; ++first_) {
      Cells& known = first_ == 0 ? starts : uses;
      const bool stopped = (cells_[first_] - known.shown).any([&](int cell) {
        if (known.shown.has(cell)) return false;
        steps_left_ = steps + std::ssize(cut);
        if (take(first_cell_ = cell, 0) == none) known.shown.add(cell);
        if (steps_left_ < 0) known.in_doubt.add(cell);
        if (steps_left_ < 0) uses.in_doubt.add(cell);
        return ++tries_ % 256 == 0 && control.stopped();
      });
      if (stopped) return false;
    }
    return true;
  }

  // The turns go from the first position to the end of the word, and then back to its start. A
  // failure goes straight back to the last turn that is to blame. Returns `none` for a path.
  Blame take(int cell, std::size_t turn) {
    Blame blame = none;
    if (const std::size_t next = turn + 1; next < length_) {
      if (--steps_left_ < 0) return blame_for(0);
      const std::size_t forwards = length_ - first_;
      const Set& allowed = cells_[next < forwards ? first_ + next : length_ - 1 - next];
      blame = blame_for(next == forwards ? 0 : turn);
      taken_by_[static_cast<std::size_t>(cell)] = blame_for(turn);
      any_neighbour(next == forwards ? first_cell_ : cell, allowed, [&](int other) {
        const Blame taken_by = taken_by_[static_cast<std::size_t>(other)];
        const Blame failure = taken_by != none ? taken_by : take(other, next);
        const bool is_final = taken_by == none && (failure & blame_for(next)) == 0;
        blame = is_final ? failure : blame | failure;
        return is_final;
      });
      taken_by_[static_cast<std::size_t>(cell)] = none;
    }
    if (blame == none) uses.shown.add(cell);
    return blame;
  }

  template <class Visit>
  void any_neighbour(int cell, const Set& among, Visit visit) const {
    if constexpr (has_small_sets) {
      (around_[static_cast<std::size_t>(cell)] & among).any(visit);
    } else {
      grid_.any_neighbour(cell_at(static_cast<std::size_t>(cell), grid_.size), [&](Cell next) {
        const auto other = static_cast<int>(index_of(next, grid_.size));
        return among.has(other) && visit(other);
      });
    }
  }

  Grid grid_;
  const Neighbourhood<Set>& near_;
  Faces<Set>& faces_;
  std::vector<Set> around_;      // By cell, if the sets are small.
  std::vector<Blame> taken_by_;  // By cell.
  std::vector<Set> cells_;       // By position.
  std::size_t length_ = 0;
  std::size_t first_ = 0;
  int first_cell_ = 0;
  std::int64_t steps_left_ = 0;
  unsigned tries_ = 0;
};

}  // namespace boggle::detail
