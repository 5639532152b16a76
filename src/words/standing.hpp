#pragma once

#include <algorithm>
#include <cstdint>

#include "boggle/dictionary.hpp"

namespace boggle::detail {

// The narrowest vocabulary that has a word. Packs store these numbers.
enum class Tier : std::uint8_t { basic, common, standard, all, own };

constexpr Tier tier_of(Vocabulary vocabulary) {
  return vocabulary == Vocabulary::basic ? Tier::basic
                                         : static_cast<Tier>(static_cast<int>(vocabulary) + 1);
}

// How well known a word is. By default it is from a list that does not say.
class Standing {
 public:
  static constexpr int grades = 10;  // With 0, which is none.

  constexpr Standing() : Standing(Tier::own, 0) {}
  constexpr Standing(Tier tier, int grade)
      : number_(static_cast<std::uint8_t>(static_cast<int>(tier) * grades + grade)) {}

  Tier tier() const { return static_cast<Tier>(number_ / grades); }
  int grade() const { return number_ % grades; }
  bool is_within(Vocabulary limit) const {
    return limit == Vocabulary::all || tier() <= tier_of(limit);
  }
  bool operator==(const Standing&) const = default;

  // Of a word that has both.
  Standing best_with(Standing other) const {
    const auto [low, high] = std::minmax({grade(), other.grade()});
    return {std::min(tier(), other.tier()), low == 0 ? high : low};
  }

 private:
  std::uint8_t number_;
};

}  // namespace boggle::detail
