#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "boggle/dictionary.hpp"
#include "boggle/rules.hpp"

namespace boggle::detail {

// The one place that turns words into points.
class Prices {
 public:
  // Throws Error if the rules make no sense.
  explicit Prices(const Rules& rules);

  bool counts(int length) const { return length >= min_length_; }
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

 private:
  int min_length_;
  std::array<Points, Dictionary::max_word_length + 1> by_length_{};
};

// What a player gets for a good word of these points, which `finders` players have.
Points share_of(Points points, int finders, Sharing sharing);

}  // namespace boggle::detail
