#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "search/exact/exact_search.hpp"
#include "search/exact/neighbourhood.hpp"

namespace boggle::detail {

// Given the cells that each position of a path may take, rules out those that logic can. Each rule
// has one right result, and a solver chooses which to apply.
template <class Set>
class Narrower {
 public:
  using Sets = std::vector<Set>;
  // The positions that a guess can still affect.
  struct Stretch {
    std::size_t begin;
    std::size_t end;
  };

  explicit Narrower(const Neighbourhood<Set>& near) : near_(near), taken_(near.nothing()) {}

  // Starts on another path: `sets` become the given cells from which its end could be reached, if
  // cells might be used again. Returns false if there are none.
  bool begin(std::span<const Set* const> given, Sets& sets) {
    length_ = given.size();
    match_.clear();
    sets.resize(length_);
    sets[length_ - 1] = *given[length_ - 1];
    for (std::size_t i = length_ - 1; i-- > 0;) {
      sets[i] = near_.touching(sets[i + 1], *given[i]);
      if (sets[i].empty()) return false;
    }
    if (options_.size() < length_) options_.resize(length_);
    return true;
  }

  // By plain backtracking, lowest cells first. It gives up rather than go on from more than `steps`
  // cells.
  Outcome first_path(const Sets& sets, int steps, std::vector<int>& path) {
    path.resize(length_);
    taken_.clear();
    options_[0] = sets[0];
    for (std::size_t position = 0;;) {
      const int cell = path[position] = options_[position].first();
      if (cell == Set::none) {
        if (position == 0) return Outcome::absent;
        taken_.remove(path[--position]);
        continue;
      }
      if (position + 1 == length_) return Outcome::found;
      if (steps-- == 0) return Outcome::undecided;
      options_[position++].remove(cell);
      taken_.add(cell);
      options_[position] = near_.touching(near_.only(cell), sets[position]) - taken_;
    }
  }

  // Gives the cell to that position alone, or to none if it is past the end.
  static void give(Sets& sets, std::size_t position, int cell) {
    for (Set& set : sets) set.remove(cell);
    if (position == sets.size()) return;
    sets[position].clear();
    sets[position].add(cell);
  }

  // Of narrowed sets with an open position. It includes the fixed one at either end, if any.
  static Stretch open_stretch(const Sets& sets) {
    Stretch stretch{0, sets.size()};
    const auto is_fixed = [&](std::size_t position) { return sets[position].count() == 1; };
    while (is_fixed(stretch.begin) && is_fixed(stretch.begin + 1)) ++stretch.begin;
    while (is_fixed(stretch.end - 1) && is_fixed(stretch.end - 2)) --stretch.end;
    return stretch;
  }

  // Until nothing changes: a cell must touch the sets before and after it, and a position with one
  // cell takes it from all others. Returns whether each position can still have a cell of its own.
  bool connect(Sets& all, Stretch open) {
    const std::span<Set> sets = std::span(all).subspan(open.begin, open.end - open.begin);
    do {
      // From both ends at once, since each step must wait for the one before.
      Set ahead = sets.front();
      Set behind = sets.back();
      for (std::size_t i = 1, k = sets.size() - 2; i < sets.size(); ++i, --k) {
        sets[i] = ahead = near_.touching(ahead, sets[i]);
        sets[k] = behind = near_.touching(behind, sets[k]);
      }
      if (ahead.empty()) return false;
    } while (claim_certain_cells(sets));
    return can_match(all);
  }

  // After `connect`. Positions that cannot pass their matched cells on towards a spare one need
  // them all, as when the wildcards are just enough. The others lose those cells. Returns whether
  // any did.
  bool reserve_scarce_cells(Sets& sets, Stretch open) const {
    Set scarce = taken_;
    for (Set before = near_.nothing(); before != scarce;) {
      before = scarce;
      for (std::size_t i = open.begin; i < open.end; ++i) {
        if (!(sets[i] - scarce).empty()) scarce.remove(match_[i]);
      }
    }
    bool changed = false;
    for (std::size_t i = open.begin; i < open.end; ++i) {
      if (scarce.has(match_[i]) || (sets[i] & scarce).empty()) continue;
      sets[i] -= scarce;
      changed = true;
    }
    return changed;
  }

  // A cell within a path needs two neighbours. Returns whether anything changed.
  bool drop_dead_ends(Sets& sets, Stretch open) const {
    bool changed = false;
    for (std::size_t i = open.begin + 1; i + 1 < open.end; ++i) {
      Set kept = near_.touching_two(sets[i - 1] | sets[i + 1], sets[i]);
      changed |= kept != sets[i];
      sets[i] = std::move(kept);
    }
    return changed;
  }

 private:
  // Returns whether anything changed.
  bool claim_certain_cells(std::span<Set> sets) const {
    Set claimed = near_.nothing();
    Set wanted = claimed;
    for (Set& set : sets) {
      if (set.count() > 1) {
        wanted |= set;
      } else if (set -= claimed; set.empty()) {
        return true;
      } else {
        claimed |= set;
      }
    }
    if ((wanted & claimed).empty()) return false;
    for (Set& set : sets) {
      if (set.count() > 1) set -= claimed;
    }
    return true;
  }

  // Whether each position can have a cell of its own, neighbours or not. It mends the matching
  // that it found last time.
  bool can_match(const Sets& sets) {
    match_.resize(length_, Set::none);
    taken_.clear();
    for (std::size_t i = 0; i < length_; ++i) {
      if (match_[i] != Set::none && !sets[i].has(match_[i])) match_[i] = Set::none;
      if (match_[i] != Set::none) taken_.add(match_[i]);
    }
    for (std::size_t i = 0; i < length_; ++i) {
      if (match_[i] != Set::none) continue;
      Set seen = near_.nothing();
      if (!augment(sets, i, seen)) return false;
    }
    return true;
  }

  // It meets each position at most once, and keeps no set in its frames.
  bool augment(const Sets& sets, std::size_t position, Set& seen) {
    Set& options = options_[position] = sets[position];
    if (const int cell = (options -= taken_).first(); cell != Set::none) {
      match_[position] = cell;
      taken_.add(cell);
      return true;
    }
    options = sets[position];
    options -= seen;
    seen |= options;
    return options.any([&](int cell) {
      const auto owner = std::find(match_.begin(), match_.end(), cell) - match_.begin();
      if (!augment(sets, static_cast<std::size_t>(owner), seen)) return false;
      match_[position] = cell;
      return true;
    });
  }

  const Neighbourhood<Set>& near_;
  std::size_t length_ = 0;
  std::vector<int> match_;  // A different cell for each position.
  Set taken_;               // Those cells.
  Sets options_;            // By position: the cells still to try.
};

}  // namespace boggle::detail
