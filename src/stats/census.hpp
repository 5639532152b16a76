#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "boggle/stats.hpp"
#include "scoring/prices.hpp"
#include "search/narrow/word_counts.hpp"

namespace boggle::detail {

// Counts values that are not negative. It keeps only whole numbers, so their order leaves no mark.
class ValueCounter {
 public:
  void add(std::int64_t value);
  void merge(const ValueCounter& other);
  Distribution distribution() const;

 private:
  void add_to_sum(std::uint64_t value);

  std::vector<std::uint64_t> small_ = std::vector<std::uint64_t>(1 << 14);
  std::map<std::int64_t, std::uint64_t> large_;
  std::int64_t min_ = std::numeric_limits<std::int64_t>::max();
  std::int64_t max_ = 0;
  std::uint64_t sum_ = 0;
  std::uint64_t carries_ = 0;  // Out of the sum.
};

// What one thread has learned of its boards.
class Census {
 public:
  explicit Census(const WordSet& words) : list_(words), counts_(words) {}

  // For the scorer to count in.
  WordCounts* counts() { return &counts_; }
  // Of boards that tie for the best, the one with the least `place` stays.
  void add(const Board& board, const Score& score, std::uint64_t place);
  void merge(Census& other);
  Statistics statistics(const Prices& prices);

 private:
  void offer_as_best(const Board& board, const Score& score, std::uint64_t place);

  const WordSet& list_;
  WordCounts counts_;
  std::uint64_t boards_ = 0;
  ValueCounter points_;
  ValueCounter words_;
  std::optional<ScoredBoard> best_;
  std::uint64_t place_of_best_ = 0;
};

}  // namespace boggle::detail
