#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "boggle/make.hpp"
#include "make/generate/forbidden_words.hpp"
#include "make/generate/plan.hpp"
#include "make/generate/stray_words.hpp"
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
    std::optional<std::size_t> repeated_word;  // Of the planted words of a word search.
    std::vector<std::size_t> culprits;         // The cells of avoided words, or the dead tiles.
    // Where among them the path of the avoided word begins and ends, or else that of a rude one.
    std::pair<std::size_t, std::size_t> forbidden_path;
    bool only_dead_tiles = false;  // Nothing else is amiss.
    bool only_too_few = false;     // Only a minimum of words or points is missed, dead tiles aside.
  };

  Inspector(const Plan& plan, const Control& control);

  // A report that misses by more than `most_miss` may lack its avoided word and culprits. A change
  // differs from the draft before only in its free tiles.
  Report inspect(const Draft& draft, std::int64_t most_miss, bool is_change);
  // Looks only for words that must not be there, as if the unset and free cells were holes.
  Report inspect_fixed_tiles(Draft draft);
  Message name_forbidden_word(const Report& report) const;
  // The conditions that the board missed, in words.
  Message explain(const Report& report) const;

 private:
  struct Scored {
    std::uint64_t fingerprint = 0;
    Score score;
    int longest = 0;
  };

  const Scored& recall_or_score(const Board& board);
  void count_words(const Board& board, Report& report);
  void find_forbidden_words(const Draft& draft, std::int64_t most_miss, bool is_change,
                            Report& report);
  void find_stray_words(const Draft& draft, Report& report);
  void find_dead_tiles(const Board& board, Report& report);
  void find_all_dead_tiles(const Board& board, Report& report);
  std::vector<bool> live_tiles(const Board& board);

  const Order& order_;
  Method method_;
  const std::vector<WordToPlant>& planted_;
  const Control& control_;
  const WordSet& words_;
  Scorer scorer_;
  std::vector<Scored> scored_{1};  // By fingerprint.
  std::uint64_t boards_scored_ = 0;
  FrozenSearch tile_search_;
  std::optional<ForbiddenWords> avoided_;
  std::optional<ForbiddenWords> rude_;
  std::optional<StrayWords> strays_;  // In place of those two, where words are straight.
  Trie short_words_;
};

}  // namespace boggle::detail
