#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "boggle/stats.hpp"
#include "scoring/scorer.hpp"
#include "stream/board_batch.hpp"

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
  // Errors name a board's place as a line of `source`, unless that is empty.
  Census(const Dictionary& dictionary, const Rules& rules, std::string source);

  const Scorer& scorer() const { return scorer_; }
  // To be filled, and then kept or not.
  Board& next() { return batch_.next(); }
  // Each returns false if the control has stopped the work. Only finished boards count.
  bool keep(std::uint64_t place, const Control& control) {
    return !batch_.keep(place) || flush(control);
  }
  bool flush(const Control& control);
  void merge(const Census& other);
  Statistics statistics() const;

 private:
  void offer_as_best(const Board& board, const Score& score, std::uint64_t place);

  Scorer scorer_;
  std::string source_;
  BoardBatch<std::uint64_t> batch_;
  std::vector<std::uint64_t> boards_by_word_;
  std::uint64_t boards_ = 0;
  ValueCounter points_;
  ValueCounter words_;
  std::optional<ScoredBoard> best_;
  std::uint64_t place_of_best_ = 0;
  bool complete_ = true;
};

}  // namespace boggle::detail
