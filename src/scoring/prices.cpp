#include "scoring/prices.hpp"

#include <algorithm>

namespace boggle::detail {
namespace {

void check(const Rules& rules) {
  const auto in_range = [](Points points) { return points >= 0 && points <= 1'000'000'000; };
  if (rules.points.empty() || !std::all_of(rules.points.begin(), rules.points.end(), in_range) ||
      !in_range(rules.points_per_extra_letter)) {
    throw Error("the rules need points for some length, each from 0 to 1000000000");
  }
  if (rules.points_from < 0 || rules.points_from > Dictionary::max_word_length) {
    throw Error("the rules' points must start at a length from 0 to 255");
  }
}

}  // namespace

Prices::Prices(const Rules& rules) : min_length_(std::max(0, rules.min_length)) {
  check(rules);
  for (std::size_t length = 0; length < by_length_.size(); ++length) {
    by_length_[length] = rules.points_for(static_cast<int>(length));
  }
}

Points share_of(Points points, int finders, Sharing sharing) {
  if (finders > 1) return sharing == Sharing::struck ? 0 : points;
  return sharing == Sharing::unique_doubled ? 2 * points : points;
}

}  // namespace boggle::detail
