#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "cover/associations.hpp"

namespace boggle::detail {

constexpr Cost any_cost = std::numeric_limits<Cost>::max() / 2;

// The cheapest different covers: `least` of them, and up to `most` that are within `margin` of the
// best.
class Shortlist {
 public:
  // The indices of its pieces. Those of a phrase are together, and in order.
  using Choice = std::vector<std::uint32_t>;
  // By cost and fingerprint.
  using Choices = std::map<std::pair<Cost, std::uint64_t>, Choice>;

  Shortlist(std::size_t least, std::size_t most, Cost margin)
      : least_(least), most_(std::max(least, most)), margin_(margin) {}

  // The first so many, whatever they cost.
  explicit Shortlist(std::size_t count) : Shortlist(count, count, 0) { is_choosy_ = false; }

  const Choices& choices() const { return choices_; }
  bool has_enough() const { return choices_.size() >= least_; }
  // A dearer one would not be kept.
  Cost limit() const { return limit_; }

  void offer(Cost cost, std::uint64_t fingerprint, const Choice& choice) {
    if (cost > limit_) return;
    if (const auto [kept, is_new] = costs_.try_emplace(fingerprint, cost); !is_new) {
      if (kept->second <= cost) return;
      choices_.erase({std::exchange(kept->second, cost), fingerprint});
    }
    choices_[{cost, fingerprint}] = choice;
    const Cost near = choices_.begin()->first.first + margin_;
    const auto worst = [&] { return choices_.rbegin()->first; };
    while (choices_.size() > (worst().first > near ? least_ : most_)) {
      costs_.erase(worst().second);
      choices_.erase(worst());
    }
    if (!has_enough()) return;
    limit_ = choices_.size() == most_ ? worst().first - 1 : std::max(near, worst().first - 1);
    if (!is_choosy_) limit_ = -any_cost;
  }

 private:
  std::size_t least_;
  std::size_t most_;
  Cost margin_;
  bool is_choosy_ = true;
  Cost limit_ = any_cost;
  Choices choices_;
  std::unordered_map<std::uint64_t, Cost> costs_;  // By fingerprint.
};

}  // namespace boggle::detail
