#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "search/exact/neighbourhood.hpp"

namespace boggle::detail {

// Given the cells that each position of a path may take, rules out those that logic can.
template <class Set>
class Narrower {
 public:
  using Sets = std::vector<Set>;
  // The positions that a guess can still affect.
  struct Stretch {
    std::size_t begin;
    std::size_t end;
  };

  Narrower(const Neighbourhood<Set>& near, bool drops_dead_ends)
      : near_(near), drops_dead_ends_(drops_dead_ends), taken_(near.nothing()) {}

  // Before the sets of another path.
  void begin(std::size_t length) {
    length_ = length;
    match_.assign(length, Set::none);
  }

  // Of narrowed sets with an open position. It includes the fixed one at either end, if any.
  static Stretch open_stretch(const Sets& sets) {
    Stretch stretch{0, sets.size()};
    const auto is_fixed = [&](std::size_t position) { return sets[position].count() == 1; };
    while (is_fixed(stretch.begin) && is_fixed(stretch.begin + 1)) ++stretch.begin;
    while (is_fixed(stretch.end - 1) && is_fixed(stretch.end - 2)) --stretch.end;
    return stretch;
  }

  // Removes cells that no path can use. Returns false if no path is left.
  bool narrow(Sets& all, Stretch open) {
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
    if (!can_match(all)) return false;
    bool changed = reserve_scarce_cells(all, open);
    changed |= drops_dead_ends_ && drop_dead_ends(sets);
    return !changed || narrow(all, open);
  }

 private:
  // A cell within a path needs two neighbours. Returns whether anything changed.
  bool drop_dead_ends(std::span<Set> sets) const {
    bool changed = false;
    for (std::size_t i = 1; i + 1 < sets.size(); ++i) {
      Set kept = near_.touching_two(sets[i - 1] | sets[i + 1], sets[i]);
      changed |= kept != sets[i];
      sets[i] = std::move(kept);
    }
    return changed;
  }

  // A position with one cell takes it from all others. Returns whether anything changed.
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

  // Positions that cannot pass their matched cells on towards a spare one need them all, as when
  // the wildcards are just enough. The others lose those cells. Returns whether any did.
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

  // Whether each position can have a cell of its own, neighbours or not. It mends the matching
  // that it found last time.
  bool can_match(const Sets& sets) {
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

  bool augment(const Sets& sets, std::size_t position, Set& seen) {
    if (const int cell = (sets[position] - taken_).first(); cell != Set::none) {
      match_[position] = cell;
      taken_.add(cell);
      return true;
    }
    const Set options = sets[position] - seen;
    seen |= options;
    return options.any([&](int cell) {
      const auto owner = std::find(match_.begin(), match_.end(), cell) - match_.begin();
      if (!augment(sets, static_cast<std::size_t>(owner), seen)) return false;
      match_[position] = cell;
      return true;
    });
  }

  const Neighbourhood<Set>& near_;
  bool drops_dead_ends_;
  std::size_t length_ = 0;
  std::vector<int> match_;  // A different cell for each position.
  Set taken_;               // Those cells.
};

}  // namespace boggle::detail
