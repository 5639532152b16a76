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

// A packed plan is one of `--spread`, which goes on from where a failed search ends. With bonuses,
// one lucky word can be worth all the others.
Outlook::Outlook(const Plan& plan, std::int64_t allowance)
    : may_judge_(!plan.packed && !plan.is_wary && marks_of(plan.source.start().board()).empty()),
      allowance_(allowance),
      words_{plan.order.words.min, 1},
      points_{plan.order.points.min, plan.order.points.min > 0 ? most_for_a_word(plan) : 1} {}

void Outlook::note(const Inspector::Report& report, const Draft& draft) {
  constexpr std::size_t many_tiles = 16;
  constexpr std::size_t many_tries_a_tile = 8;
  fewest_free_ = std::min(fewest_free_, draft.free.size());
  most_free_ = std::max(most_free_, draft.free.size());
  words_.now = std::max(words_.now, report.words);
  points_.now = std::max(points_.now, report.points);
  has_met_the_rest_ = has_met_the_rest_ || report.only_too_few;
  ++boards_;
  work_ += report.work;
  if (doublings_left_ == 0 || work_ < allowance_ >> doublings_left_) return;
  const bool is_under_way = has_met_the_rest_ && boards_ >= many_tries_a_tile * most_free_;
  for (Record* const record : {&words_, &points_}) {
    is_hopeless_ = is_hopeless_ || (may_judge_ && fewest_free_ >= many_tiles &&
                                    record->is_out_of_reach(doublings_left_));
    record->at_half_the_work = is_under_way ? record->now : 0;
  }
  --doublings_left_;
}

// It would fall short even if it went on at the same pace. And if each doubling of the work gained
// as large a share as the last, it would fall short by a factor of `margin`.
bool Outlook::Record::is_out_of_reach(int doublings_left) const {
  constexpr std::int64_t margin = 3;
  constexpr std::int64_t many_words = 200;
  constexpr std::int64_t most = std::int64_t{1} << 31;  // Keeps the products in range.
  if (at_half_the_work / most_a_word < many_words || now >= most) return false;
  const std::int64_t halves_left = (std::int64_t{2} << doublings_left) - 2;
  if (now + halves_left * (now - at_half_the_work) >= wanted) return false;
  std::int64_t reach = now;
  for (; doublings_left > 0 && reach < most; --doublings_left)
    reach = reach * now / at_half_the_work;
  return reach < most && margin * reach < wanted;
}

}  // namespace boggle::detail
