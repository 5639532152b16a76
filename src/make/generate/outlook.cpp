#include "make/generate/outlook.hpp"

#include <algorithm>

namespace boggle::detail {
namespace {

// Without bonuses.
Points most_for_a_word(const Plan& plan) {
  const Prices prices(plan.rules);
  Points value = plan.rules.either_or_value.value_or(0);
  for (const auto& letter : plan.rules.values)
    value = std::max(value, letter.second + plan.rules.extra_for_several_letters);
  Points most = 1;
  for (int length = 1; length <= WordSet::of(plan.dictionary).trie.longest; ++length)
    most = std::max(most, prices.of_path(value * length, length));
  return most;
}

}  // namespace

// After a packing of `--spread` fails, the random stream goes on from where the search left it.
Outlook::Outlook(const Plan& plan)
    : may_judge_(!plan.packed && marks_of(plan.source.start().board()).empty()),
      words_{plan.order.words.min, 1},
      points_{plan.order.points.min, plan.order.points.min > 0 ? most_for_a_word(plan) : 1} {}

void Outlook::note(const Inspector::Report& report, const Draft& draft) {
  fewest_free_ = std::min(fewest_free_, draft.free.size());
  words_.now = std::max(words_.now, report.words);
  points_.now = std::max(points_.now, report.points);
  has_met_the_rest_ = has_met_the_rest_ || report.only_too_few;
  work_ += report.work;
  if (doublings_left_ == 0 || work_ < Inspector::most_work >> doublings_left_) return;
  // With few tiles, luck has a larger part.
  const std::int64_t margin = fewest_free_ < 36 ? 3 : 2;
  for (Record* const record : {&words_, &points_}) {
    is_hopeless_ = is_hopeless_ || (may_judge_ && fewest_free_ >= 16 &&
                                    record->is_out_of_reach(doublings_left_, margin));
    record->at_half_the_work = has_met_the_rest_ ? record->now : 0;
  }
  --doublings_left_;
}

// Even if each doubling of the work gained as large a share as the last, it would fall short by a
// factor of `margin`.
bool Outlook::Record::is_out_of_reach(int doublings_left, std::int64_t margin) const {
  constexpr std::int64_t many_words = 200;
  constexpr std::int64_t most = std::int64_t{1} << 31;  // Keeps the product in range.
  if (at_half_the_work / most_a_word < many_words) return false;
  std::int64_t reach = now;
  for (; doublings_left > 0 && reach < most; --doublings_left)
    reach = reach * now / at_half_the_work;
  return reach < most && margin * reach < wanted;
}

}  // namespace boggle::detail
