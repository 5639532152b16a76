#include "scoring/prices.hpp"

#include <algorithm>
#include <utility>

#include "text/catalogue.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {
namespace {

void check(const Rules& rules) {
  const auto in_range = [](Points points) { return points >= 0 && points <= 1'000'000'000; };
  if (rules.points.empty() || !std::all_of(rules.points.begin(), rules.points.end(), in_range) ||
      !in_range(rules.points_per_extra_letter)) {
    throw Error(say::bad_points());
  }
  if (rules.points_from < 0 || rules.points_from > Dictionary::max_word_length) {
    throw Error(say::bad_points_from());
  }
  const auto& percents = rules.percent_by_length;
  if (percents.empty() || std::any_of(percents.begin(), percents.end(), [](int percent) {
        return percent < 0 || percent > 100'000;
      })) {
    throw Error(say::bad_percentages());
  }
  if (!rules.backwards && !rules.straight) throw Error(say::backwards_needs_straight());
  const auto is_value = [](Points value) { return value >= 0 && value <= max_tile_value; };
  if (!std::all_of(rules.values.begin(), rules.values.end(),
                   [&](const auto& letter) { return is_value(letter.second); }) ||
      !is_value(rules.extra_for_several_letters) || !is_value(rules.either_or_value.value_or(0))) {
    throw Error(say::bad_values());
  }
}

}  // namespace

Points checked(Points points) {
  if (points < too_many_points) return points;
  throw Error(say::too_many_points());
}

Prices::Prices(Rules rules)
    : rules_(std::move(rules)), min_length_(std::max(0, rules_.min_length)) {
  check(rules_);
  const auto& percents = rules_.percent_by_length;
  for (std::size_t length = 0; length < by_length_.size(); ++length) {
    by_length_[length] = rules_.points_for(static_cast<int>(length));
    percent_by_length_[length] = percents[std::min(length, percents.size() - 1)];
  }
  for (const auto& [text, value] : rules_.values) {
    std::u32string letters;
    for (std::string_view rest = text; !rest.empty();) letters += take_char(rest);
    if (letters.size() == 1 && letters[0] < ascii_values_.size()) ascii_values_[letters[0]] = value;
    values_[letters] = value;
  }
  ascii_values_[wildcard_tile] = ascii_values_[hole_tile] = 0;
}

Gain Prices::of_tile(const Board& board, std::size_t cell, std::u32string_view face) const {
  const Tile& tile = tiles_of(board)[cell];
  const Marks marks = marks_of(board).empty() ? 0 : marks_of(board)[cell];
  Points value = 0;
  if (const auto own = value_in(marks)) {
    value = *own;
  } else if (tile < ascii_values_.size()) {
    value = ascii_values_[tile];
  } else {
    value = rules_.either_or_value && is_choice(text_of(tile, board)) ? *rules_.either_or_value
                                                                      : value_of(face);
  }
  constexpr std::array<Gain, 5> by_bonus = {{{1, 1}, {2, 1}, {3, 1}, {1, 2}, {1, 3}}};
  const Gain bonus = by_bonus[static_cast<std::size_t>(bonus_in(marks))];
  return {value * bonus.sum, bonus.factor};
}

Gain Prices::of_steps(const Board& board, Steps steps, std::u32string_view word) const {
  Gain gain;
  for (const Step step : steps) {
    gain = gain + of_tile(board, step.cell, word.substr(0, step.letters));
    word.remove_prefix(step.letters);
  }
  return gain;
}

Points Prices::value_of(std::u32string_view face) const {
  if (const auto known = values_.find(face); known != values_.end()) return known->second;
  if (face.size() == 1) return 0;
  Points sum = rules_.extra_for_several_letters;
  for (const char32_t& letter : face) sum += value_of({&letter, 1});
  return sum;
}

Points share_of(Points points, int finders, Sharing sharing) {
  if (finders > 1) return sharing == Sharing::struck ? 0 : points;
  return sharing == Sharing::unique_doubled ? times(2, points) : points;
}

}  // namespace boggle::detail
