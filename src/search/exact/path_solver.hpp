#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "search/exact/exact_search.hpp"
#include "search/exact/narrower.hpp"
#include "search/exact/refutations.hpp"

namespace boggle::detail {

// Decides whether a path exists that takes its i-th cell from the i-th of some sets, and no cell
// twice. That is NP-hard, so it narrows the sets as far as logic goes, and only then guesses.
template <class Set>
class PathSolver {
 public:
  explicit PathSolver(const Neighbourhood<Set>& near) : near_(near) {}

  Outcome solve(std::span<const Set* const> given, Effort& effort) {
    length_ = given.size();
    effort_ = &effort;
    // Each guess fixes a position, or gives up one of a few spare cells.
    levels_.resize(std::max(levels_.size(), length_ + few_spare_cells + 2));
    options_.resize(levels_.size());
    Sets& sets = levels_[0];
    if (!narrower_.begin(given, sets)) return Outcome::absent;
    // A little plain backtracking settles nearly every word at once.
    const int steps = 10 * static_cast<int>(length_) + 20 * std::min(sets[0].count(), 100);
    const Outcome walked = narrower_.first_path(sets, steps, path_);
    if (walked != Outcome::undecided) return walked;

    failures_.assign(length_, 1);
    refuted_.clear();
    explored_.fill(0);
    random_ = Random(0);
    if (!narrow(sets, {0, length_})) return Outcome::absent;
    // Each order has inputs that defeat it, so they take turns, with ever more patience.
    for (std::int64_t patience = 64; effort.left > 0; patience += patience / 2) {
      favours_forward_ = explored(Order::forward) >= explored(Order::backward);
      for (const Order order : {Order::tightest, Order::forward, Order::backward}) {
        order_ = order;
        run_left_ = share_of(order, patience);
        explored(order) = 0;
        if (const Outcome outcome = guess(0); outcome != Outcome::undecided) return outcome;
      }
    }
    return Outcome::undecided;
  }

  // After `found`.
  const std::vector<int>& path() const { return path_; }

 private:
  using Sets = std::vector<Set>;
  using Stretch = typename Narrower<Set>::Stretch;
  enum class Order : std::uint8_t { tightest, forward, backward };

  // Returns false if no path is left. Like all that hold whole sets, it stays out of the
  // recursion's frames, so that the longest word fits a small stack.
  [[gnu::noinline]] bool narrow(Sets& sets, Stretch open) {
    for (bool changed = true; changed;) {
      if (!narrower_.connect(sets, open)) return false;
      changed = narrower_.reserve_scarce_cells(sets, open);
      changed |= narrower_.drop_dead_ends(sets, open);
    }
    return true;
  }

  // A long search is most likely a refutation, and that is for the end that has got further.
  std::int64_t share_of(Order order, std::int64_t patience) const {
    if (patience < 256) return order == Order::tightest ? 4 * patience : patience;
    return order == Order::tightest                        ? patience / 2
           : (order == Order::forward) == favours_forward_ ? 3 * patience
                                                           : patience;
  }
  // The share of the guesses that the order had refuted when its last turn ended.
  double& explored(Order order) { return explored_[static_cast<std::size_t>(order)]; }

  // The sets at `level` are narrowed and not empty.
  Outcome guess(std::size_t level) {
    const Sets& sets = levels_[level];
    const std::size_t position = choose_position(sets);
    if (position == length_) {
      for (std::size_t i = 0; i < length_; ++i) path_[i] = sets[i].first();
      return Outcome::found;
    }
    if (order_ == Order::tightest) {
      const int cell = least_wanted_cell(sets, sets[position].count());
      if (cell != Set::none) return guess_position(level, cell);
    }
    const bool remembers = order_ != Order::tightest && level > 0;
    if (remembers && is_refuted(sets, position)) return Outcome::absent;
    const Stretch open = Narrower<Set>::open_stretch(sets);

    for (Set& options = options_[level] = sets[position]; !options.empty();) {
      if (--run_left_ < 0 || !effort_->spend(length_ * options.word_count()))
        return Outcome::undecided;
      const int cell = choose_cell(sets, options);
      options.remove(cell);
      Sets& next = levels_[level + 1] = sets;
      Narrower<Set>::give(next, position, cell);
      if (!narrow(next, open)) {
        ++failures_[position];
        continue;
      }
      const Outcome outcome = guess(level + 1);
      if (outcome == Outcome::absent) continue;
      const int choices = sets[position].count();
      explored(order_) = (choices - options.count() - 1 + explored(order_)) / choices;
      return outcome;
    }
    if (remembers) refute(sets, position);
    return Outcome::absent;
  }

  // When nearly all the cells are needed, it is quicker to ask where one of them goes: the one that
  // the fewest open positions have, if they are fewer than `most`. Otherwise `none`.
  [[gnu::noinline]] int least_wanted_cell(const Sets& sets, int most) const {
    Set open = near_.nothing();
    int spare = 0;
    for (const Set& set : sets) {
      if (set.count() == 1) continue;
      open |= set;
      --spare;
    }
    int chosen = Set::none;
    if (spare + open.count() > few_spare_cells) return chosen;
    open.any([&](int cell) {
      const auto wanted =
          std::count_if(sets.begin(), sets.end(), [&](const Set& set) { return set.has(cell); });
      if (wanted < most) {
        most = static_cast<int>(wanted);
        chosen = cell;
      }
      return false;
    });
    return chosen;
  }

  // Tries each position for the cell, from a random one on, and then none.
  Outcome guess_position(std::size_t level, int cell) {
    const Sets& sets = levels_[level];
    const std::size_t first = random_.below(length_);
    for (std::size_t i = 0; i <= length_; ++i) {
      const std::size_t position = (first + i) % length_;
      if (i < length_ && !sets[position].has(cell)) continue;
      if (--run_left_ < 0 || !effort_->spend(length_ * sets[0].word_count()))
        return Outcome::undecided;
      Sets& next = levels_[level + 1] = sets;
      Narrower<Set>::give(next, i < length_ ? position : length_, cell);
      if (!narrow(next, {0, length_})) continue;
      if (const Outcome outcome = guess(level + 1); outcome != Outcome::absent) return outcome;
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

  [[gnu::noinline]] bool is_refuted(const Sets& sets, std::size_t open) const {
    return refuted_.has(remainder_at(sets, open, order_ == Order::forward));
  }
  [[gnu::noinline]] void refute(const Sets& sets, std::size_t open) {
    refuted_.add(remainder_at(sets, open, order_ == Order::forward));
  }

  static constexpr int few_spare_cells = 10;

  const Neighbourhood<Set>& near_;
  Narrower<Set> narrower_{near_};
  std::size_t length_ = 0;
  Effort* effort_ = nullptr;
  std::int64_t run_left_ = 0;
  Order order_ = Order::tightest;
  std::array<double, 3> explored_{};
  bool favours_forward_ = true;
  Random random_{0};
  std::vector<Sets> levels_;  // The sets after each number of guesses.
  Sets options_;              // By level: the cells still to try.
  std::vector<int> path_;
  std::vector<std::int64_t> failures_;
  Refutations<Set> refuted_;
};

}  // namespace boggle::detail
