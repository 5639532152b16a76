#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "base/random.hpp"
#include "boggle/control.hpp"
#include "search/exact/cell_set.hpp"
#include "search/exact/exact_search.hpp"

namespace boggle::detail {

// A count of choices that may still be tried.
struct Effort {
  std::int64_t left;
  const Control& control;
  std::size_t since_check = 0;

  // `cost` is a rough time, which spaces the looks at the clock.
  bool spend(std::size_t cost) {
    since_check += cost;
    if (since_check > 512) {
      since_check = 0;
      if (control.stopped()) left = 0;
    }
    return --left >= 0;
  }
};

// Decides whether a path exists that takes its i-th cell from the i-th of some sets, and no cell
// twice. That is NP-hard, so it narrows the sets as far as logic goes, and only then guesses.
template <class Set>
class PathSolver {
 public:
  explicit PathSolver(const Neighbourhood<Set>& near) : near_(near) {}

  Outcome solve(std::span<const Set* const> given, Effort& effort) {
    length_ = given.size();
    effort_ = &effort;
    if (levels_.size() <= length_) levels_.resize(length_ + 1);
    Sets& sets = levels_[0];
    sets.resize(length_);
    sets[length_ - 1] = *given[length_ - 1];
    for (std::size_t i = length_ - 1; i-- > 0;) {
      sets[i] = near_.touching(sets[i + 1], *given[i]);
      if (sets[i].empty()) return Outcome::absent;
    }
    path_.assign(length_, Set::none);
    if (const Outcome outcome = walk(sets); outcome != Outcome::undecided) return outcome;

    match_.assign(length_, Set::none);
    failures_.assign(length_, 1);
    refuted_.clear();
    random_ = Random(0);
    if (!narrow(sets)) return Outcome::absent;
    // Each order has inputs that defeat it, so they take turns, with ever more patience.
    for (std::int64_t patience = 64; effort.left > 0; patience += patience / 2) {
      for (const Order order : {Order::tightest, Order::forward, Order::backward}) {
        order_ = order;
        run_left_ = order == Order::tightest ? 4 * patience : patience;
        if (const Outcome outcome = guess(0); outcome != Outcome::undecided) return outcome;
      }
    }
    return Outcome::undecided;
  }

  // After `found`.
  const std::vector<int>& path() const { return path_; }

 private:
  using Sets = std::vector<Set>;
  enum class Order : std::uint8_t { tightest, forward, backward };

  // With one end of the path fixed, all that matters of it to the other end.
  struct Remainder {
    Set usable;
    int cell;
    int position;
    bool operator==(const Remainder&) const = default;
  };
  struct Hash {
    std::size_t operator()(const Remainder& key) const {
      return static_cast<std::size_t>(key.usable.hash()) +
             static_cast<std::size_t>(key.cell * 521 + key.position);
    }
  };

  // A little plain backtracking, which settles nearly every word at once.
  Outcome walk(const Sets& sets) {
    taken_ = near_.nothing();
    steps_left_ = 10 * length_ + 20 * static_cast<std::size_t>(std::min(sets[0].count(), 100));
    return walk(sets, 0, sets[0]);
  }

  Outcome walk(const Sets& sets, std::size_t position, const Set& options) {
    Outcome outcome = Outcome::absent;
    options.any([&](int cell) {
      path_[position] = cell;
      if (position + 1 == length_) {
        outcome = Outcome::found;
      } else if (steps_left_-- == 0) {
        outcome = Outcome::undecided;
      } else {
        taken_.add(cell);
        outcome =
            walk(sets, position + 1, near_.touching(near_.only(cell), sets[position + 1]) - taken_);
        taken_.remove(cell);
      }
      return outcome != Outcome::absent;
    });
    return outcome;
  }

  // The sets at `level` are narrowed and not empty.
  Outcome guess(std::size_t level) {
    const Sets& sets = levels_[level];
    const std::size_t position = choose_position(sets);
    if (position == length_) {
      for (std::size_t i = 0; i < length_; ++i) path_[i] = sets[i].first();
      return Outcome::found;
    }
    const bool remembers = order_ != Order::tightest && level > 0;
    Remainder remainder = remembers ? remainder_at(sets, position) : Remainder{};
    if (remembers && refuted_.count(remainder) != 0) return Outcome::absent;

    for (Set options = sets[position]; !options.empty();) {
      if (--run_left_ < 0 || !effort_->spend(length_ * options.word_count()))
        return Outcome::undecided;
      const int cell = choose_cell(sets, options);
      options.remove(cell);
      Sets& next = levels_[level + 1];
      next = sets;
      for (Set& set : next) set.remove(cell);
      next[position] = near_.only(cell);
      if (!narrow(next)) {
        ++failures_[position];
        continue;
      }
      if (const Outcome outcome = guess(level + 1); outcome != Outcome::absent) return outcome;
    }
    if (remembers) {
      if (refuted_.size() * (sets[0].word_count() + 6) > max_refuted_words) refuted_.clear();
      refuted_.insert(std::move(remainder));
    }
    return Outcome::absent;
  }

  // An open position, or `length_` if there is none.
  std::size_t choose_position(const Sets& sets) const {
    std::size_t best = length_;
    std::int64_t best_count = 0;
    for (std::size_t step = 0; step < length_; ++step) {
      const std::size_t i = order_ == Order::backward ? length_ - 1 - step : step;
      const std::int64_t count = sets[i].count();
      if (count == 1) continue;
      if (order_ != Order::tightest) return i;
      if (best == length_ || count * failures_[best] < best_count * failures_[i]) {
        best = i;
        best_count = count;
      }
    }
    return best;
  }

  // Of a few random options, the one that the fewest positions want: a letter before a wildcard.
  int choose_cell(const Sets& sets, const Set& options) {
    int chosen = Set::none;
    std::size_t least = 0;
    const int skipped = options.count() > 64 ? random_.below(options.count() - 64) : 0;
    int seen = 0;
    options.any([&](int cell) {
      if (seen++ < skipped) return false;
      std::size_t demand = random_.next() % 8;
      for (const Set& set : sets) demand += set.has(cell) ? 2U : 0U;
      if (chosen == Set::none || demand < least) {
        chosen = cell;
        least = demand;
      }
      return seen > skipped + 64;
    });
    return chosen;
  }

  Remainder remainder_at(const Sets& sets, std::size_t open) const {
    const bool forward = order_ == Order::forward;
    Remainder remainder{near_.nothing(), sets[forward ? open - 1 : open + 1].first(),
                        forward ? static_cast<int>(open) : -1 - static_cast<int>(open)};
    for (std::size_t i = forward ? open : 0; i < (forward ? length_ : open + 1); ++i) {
      remainder.usable |= sets[i];
    }
    return remainder;
  }

  // Removes cells that no path can use. Returns false if no path is left.
  bool narrow(Sets& sets) {
    do {
      Set last = sets[0];
      for (std::size_t i = 1; i < length_; ++i) sets[i] = last = near_.touching(last, sets[i]);
      if (last.empty()) return false;
      for (std::size_t i = length_ - 1; i-- > 0;) sets[i] = last = near_.touching(last, sets[i]);
    } while (claim_certain_cells(sets));
    if (!can_match(sets)) return false;
    return !reserve_scarce_cells(sets) || narrow(sets);
  }

  // A position with one cell takes it from all others. Returns whether anything changed.
  bool claim_certain_cells(Sets& sets) const {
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
  bool reserve_scarce_cells(Sets& sets) const {
    Set scarce = taken_;
    for (Set before = near_.nothing(); before != scarce;) {
      before = scarce;
      for (std::size_t i = 0; i < length_; ++i) {
        if (!(sets[i] - scarce).empty()) scarce.remove(match_[i]);
      }
    }
    bool changed = false;
    for (std::size_t i = 0; i < length_; ++i) {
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

  static constexpr std::size_t max_refuted_words = std::size_t{8} << 20;

  const Neighbourhood<Set>& near_;
  std::size_t length_ = 0;
  Effort* effort_ = nullptr;
  std::size_t steps_left_ = 0;
  std::int64_t run_left_ = 0;
  Order order_ = Order::tightest;
  Random random_{0};
  std::vector<Sets> levels_;  // The sets after each number of guesses.
  std::vector<int> path_;
  std::vector<int> match_;
  Set taken_;
  std::vector<std::int64_t> failures_;
  std::unordered_set<Remainder, Hash> refuted_;
};

}  // namespace boggle::detail
