#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boggle/make.hpp"
#include "make/dice/tile_source.hpp"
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

  struct Report {
    std::int64_t miss = 0;  // 0 if the board meets the order.
    std::int64_t work = 0;  // Roughly, in nanoseconds.
    std::int64_t words = 0;
    Points points = 0;
    int longest = 0;
    std::optional<WordId> avoided_word;
    std::optional<WordId> rude_word;
    std::vector<std::size_t> culprits;  // The cells of avoided words, or the dead tiles.
  };

  Inspector(const Dictionary& dictionary, const Rules& rules, const Order& order,
            std::span<const std::u32string> planted, const Control& control);

  Report inspect(const Draft& draft);
  // The conditions that the board missed, in words.
  std::string explain(const Report& report) const;

 private:
  void count_words(const Board& board, Report& report);
  void find_dead_tiles(const Board& board, Report& report);

  const Order& order_;
  const Control& control_;
  Scorer scorer_;
  std::optional<Scorer> avoid_scorer_;
  std::optional<RudeWordFinder> rude_;
  Trie short_words_;
};

}  // namespace boggle::detail
