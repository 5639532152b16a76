#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "boggle/make.hpp"
#include "search/engine.hpp"

namespace boggle {

// Measures how far boards are from meeting an order, planted words aside. It uses whole numbers
// only, so that a search guided by it goes the same way on every platform.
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
    std::vector<std::size_t> culprits;  // The cells of avoided words, or the dead tiles.
  };

  Inspector(const Dictionary& dictionary, const Rules& rules, const Order& order,
            const Control& control);

  Report inspect(const Board& board);
  // The conditions that the board missed, in words.
  std::string explain(const Report& report) const;

 private:
  void count_words(const Board& board, Report& report);
  void find_avoided(const Board& board, Report& report);
  void find_dead_tiles(const Board& board, Report& report);

  const Order& order_;
  const Control& control_;
  Engine engine_;
  std::optional<Engine> avoid_engine_;
  Trie short_words_;
};

}  // namespace boggle
