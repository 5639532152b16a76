#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "boggle/make.hpp"
#include "make/generate/forbidden_words.hpp"
#include "make/generate/plan.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

// Measures how far boards are from meeting an order, planted words aside. It uses whole numbers
// only, so that a search guided by it goes the same way on every platform.
//
// A seed's boards are promised for good, and they depend on every figure of a Report. So whatever
// could differ between two right searches comes from the frozen one.
class Inspector {
 public:
  // What one board may take in all: a few seconds.
  static constexpr std::int64_t most_work = 3'000'000'000;
  static std::int64_t least_work(Size size) {
    return 500 + 50 * static_cast<std::int64_t>(area(size));
  }

  static constexpr std::int64_t any_miss = std::numeric_limits<std::int64_t>::max();

  struct Report {
    std::int64_t miss = 0;  // 0 if the board meets the order.
    std::int64_t work = 0;  // Roughly, in nanoseconds.
    std::int64_t words = 0;
    Points points = 0;
    int longest = 0;
    std::optional<WordId> avoided_word;
    bool has_rude_word = false;
    Path forbidden_path;                // That of the avoided word, or else of the rude one.
    std::vector<std::size_t> culprits;  // The cells of avoided words, or the dead tiles.
    bool only_dead_tiles = false;       // Nothing else is amiss.
  };

  Inspector(const Plan& plan, const Control& control);

  // A report that misses by more than `most_miss` may lack its avoided word and culprits.
  Report inspect(const Draft& draft, std::int64_t most_miss);
  // Looks only for words that must not be there, as if the unset cells were holes.
  Report inspect_fixed_tiles(Draft draft);
  Message name_forbidden_word(const Report& report) const;
  // The conditions that the board missed, in words.
  Message explain(const Report& report) const;

 private:
  void count_words(const Board& board, Report& report);
  void find_forbidden_words(const Draft& draft, std::int64_t most_miss, Report& report);
  void find_dead_tiles(const Board& board, Report& report);
  void find_all_dead_tiles(const Board& board, Report& report);

  const Order& order_;
  Method method_;
  const Control& control_;
  Scorer scorer_;
  FrozenSearch tile_search_;
  std::optional<ForbiddenWords> avoided_;
  std::optional<ForbiddenWords> rude_;
  Trie short_words_;
};

}  // namespace boggle::detail
