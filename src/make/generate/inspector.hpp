#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boggle/make.hpp"
#include "make/generate/plan.hpp"
#include "make/generate/rude_words.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

// Measures how far boards are from meeting an order, planted words aside. It uses whole numbers
// only, so that a search guided by it goes the same way on every platform.
//
// A seed's boards are promised for good, and they depend on every figure of a Report. Those
// depend in turn on the states that the search takes, on the order of its finds and on the path
// that it gives for each. So the inspector's searches must stay as they are, under a tuning of
// their own, while others get faster. The seeds in tests/releases hold them to it.
class Inspector {
 public:
  // What one board may take in all: a few seconds.
  static constexpr std::int64_t most_work = 3'000'000'000;
  static std::int64_t least_work(Size size) {
    return 500 + 50 * static_cast<std::int64_t>(area(size));
  }

  struct Report {
    std::int64_t miss = 0;  // 0 if the board meets the order.
    std::int64_t work = 0;  // Roughly, in nanoseconds.
    std::int64_t words = 0;
    Points points = 0;
    int longest = 0;
    std::optional<WordId> avoided_word;
    std::optional<WordId> rude_word;
    std::vector<std::size_t> culprits;  // The cells of avoided words, or the dead tiles.
    bool only_dead_tiles = false;       // Nothing else is amiss.
  };

  Inspector(const Plan& plan, const Control& control);

  Report inspect(const Draft& draft);
  // Looks only for words that must not be there, as if the unset cells were holes.
  Report inspect_fixed_tiles(Draft draft);
  Message name_forbidden_word(const Report& report) const;
  // The conditions that the board missed, in words.
  Message explain(const Report& report) const;

 private:
  void count_words(const Board& board, Report& report);
  void find_forbidden_words(const Draft& draft, Report& report);
  void find_dead_tiles(const Board& board, Report& report);
  void find_all_dead_tiles(const Board& board, Report& report);

  const Order& order_;
  Method method_;
  const Control& control_;
  Scorer scorer_;
  std::optional<Scorer> avoid_scorer_;
  std::optional<RudeWordFinder> rude_;
  Trie short_words_;
};

}  // namespace boggle::detail
