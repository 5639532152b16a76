#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "boggle/dictionary.hpp"
#include "boggle/rules.hpp"
#include "search/paths/path_walker.hpp"

namespace boggle::detail {

// Sums and products stop here, so that a search can compare them, and `checked` can refuse them.
constexpr Points too_many_points = std::numeric_limits<Points>::max();

inline Points plus(Points a, Points b) { return a > too_many_points - b ? too_many_points : a + b; }
inline Points times(Points a, Points b) {
  const bool are_small = (a | b) >> 31 == 0;
  return are_small || b == 0 || a <= too_many_points / b ? a * b : too_many_points;
}
// Throws Error if they are too many.
Points checked(Points points);

// What some tiles add to a path.
struct Gain {
  Points sum = 0;     // Of their values, with the letter bonuses.
  Points factor = 1;  // The word bonuses.

  Gain operator+(Gain other) const { return {plus(sum, other.sum), times(factor, other.factor)}; }
  Points worth() const { return times(sum, factor); }
};

// The one place that turns words and paths into points.
class Prices {
 public:
  // Throws Error if the rules make no sense.
  explicit Prices(Rules rules);

  const Rules& rules() const { return rules_; }

  bool counts(int length) const { return length >= min_length_; }
  bool goes_by_path() const { return !rules_.values.empty(); }

  // Unless it goes by path.
  Points of_word(int length) const { return by_length_[static_cast<std::size_t>(length)]; }
  // `words[n]` is the number of words of n letters.
  Score of_words(std::span<const std::uint32_t> words) const {
    Score score;
    for (auto length = static_cast<std::size_t>(min_length_); length < words.size(); ++length) {
      score.words += words[length];
      score.points += words[length] * by_length_[length];
    }
    return score;
  }

  // Of a cell that spells `face`.
  Gain of_tile(const Board& board, std::size_t cell, std::u32string_view face) const;
  Gain of_steps(const Board& board, Steps steps, std::u32string_view word) const;
  // A word whose tiles have this worth. It may be `too_many_points`.
  Points of_path(Points worth, int length) const {
    const auto index = static_cast<std::size_t>(length);
    const Points percent = percent_by_length_[index];
    if (worth == too_many_points) return worth;
    return plus(plus(times(worth / 100, percent), worth % 100 * percent / 100), by_length_[index]);
  }
  // The same, where nothing can overflow.
  Points of_small_path(Points worth, std::size_t length) const {
    return worth * percent_by_length_[length] / 100 + by_length_[length];
  }

 private:
  Points value_of(std::u32string_view face) const;

  Rules rules_;
  std::array<Points, 0x80> ascii_values_{};
  std::map<std::u32string, Points, std::less<>> values_;
  std::array<int, Dictionary::max_word_length + 1> percent_by_length_{};
  int min_length_;
  std::array<Points, Dictionary::max_word_length + 1> by_length_{};
};

// What a player gets for a good word of these points, which `finders` players have.
Points share_of(Points points, int finders, Sharing sharing);

}  // namespace boggle::detail
