#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "search/exact/exact_search.hpp"
#include "search/exact/narrower.hpp"
#include "search/exact/refutations.hpp"

namespace boggle::detail {

// Looks for a path that takes its i-th cell from the i-th of some sets, and no cell twice. Unlike
// PathSolver, it must go on making the very same guesses.
template <class Set>
class Guesser {
 public:
  explicit Guesser(const Neighbourhood<Set>& near) : near_(near) {}

  Outcome solve(std::span<const Set* const> given, Effort& effort) {
    length_ = given.size();
    levels_.resize(std::max(levels_.size(), length_ + 1));
    options_.resize(levels_.size());
    Sets& sets = levels_[0];
    if (!narrower_.begin(given, sets)) return Outcome::absent;
    const int steps = 10 * static_cast<int>(length_) + 20 * std::min(sets[0].count(), 100);
    const Outcome walked = narrower_.first_path(sets, steps, path_);
    if (walked != Outcome::undecided) return walked;

    effort_ = &effort;
    failures_.assign(length_, 1);
    forget_refutations();
    random_ = Random(0);
    if (!narrow(sets, {0, length_})) return Outcome::absent;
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
  using Stretch = typename Narrower<Set>::Stretch;
  enum class Order : std::uint8_t { tightest, forward, backward };

  // The functions that hold whole sets stay out of the recursion's frames.
  [[gnu::noinline]] bool narrow(Sets& sets, Stretch open) {
    do {
      if (!narrower_.connect(sets, open)) return false;
    } while (narrower_.reserve_scarce_cells(sets, open));
    return true;
  }

  Outcome guess(std::size_t level) {
    const Sets& sets = levels_[level];
    const std::size_t position = choose_position(sets);
    if (position == length_) {
      for (std::size_t i = 0; i < length_; ++i) path_[i] = sets[i].first();
      return Outcome::found;
    }
    const bool remembers = order_ != Order::tightest && level > 0;
    if (remembers && is_refuted(sets, position)) return Outcome::absent;
    const Stretch open = Narrower<Set>::open_stretch(sets);
    for (Set& options = options_[level] = sets[position]; !options.empty();) {
      if (--run_left_ < 0 || !effort_->spend(length_ * options.word_count()))
        return Outcome::undecided;
      const int cell = choose_cell(sets, options);
      options.remove(cell);
      Narrower<Set>::give(levels_[level + 1] = sets, position, cell);
      if (!narrow(levels_[level + 1], open)) {
        ++failures_[position];
      } else if (const Outcome outcome = guess(level + 1); outcome != Outcome::absent) {
        return outcome;
      }
    }
    if (remembers) refute(sets, position);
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

  [[gnu::noinline]] bool is_refuted(const Sets& sets, std::size_t open) {
    const auto [usable, end] = remainder_at(sets, open, order_ == Order::forward);
    const Sets& known = refuted_[end];
    return std::find(known.rbegin(), known.rend(), usable) != known.rend();
  }
  [[gnu::noinline]] void refute(const Sets& sets, std::size_t open) {
    auto [usable, end] = remainder_at(sets, open, order_ == Order::forward);
    if (refutations_ * (usable.word_count() + 6) > std::size_t{8} << 20) forget_refutations();
    ++refutations_;
    refuted_[end].push_back(std::move(usable));
  }
  void forget_refutations() {
    refuted_.clear();
    refutations_ = 0;
  }

  const Neighbourhood<Set>& near_;
  Narrower<Set> narrower_{near_};
  std::size_t length_ = 0;
  Effort* effort_ = nullptr;
  std::int64_t run_left_ = 0;
  Order order_ = Order::tightest;
  Random random_{0};
  std::vector<Sets> levels_;  // The sets after each number of guesses.
  Sets options_;              // By level: the cells still to try.
  std::vector<int> path_;
  std::vector<std::int64_t> failures_;
  std::map<std::int64_t, Sets> refuted_;  // The usable cells, by Remainder::end.
  std::size_t refutations_ = 0;
};

}  // namespace boggle::detail
