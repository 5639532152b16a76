#pragma once

#include <memory>

#include "scoring/scorer.hpp"

namespace boggle::detail {

// What a Solver holds. While its words are still packed, each of its first few small boards gets a
// scorer with just the words that could be on that board.
class Scorers {
 public:
  // Throws Error if the rules make no sense.
  Scorers(Dictionary dictionary, Rules rules)
      : dictionary_(std::move(dictionary)), prices_(std::move(rules)) {}

  const Dictionary& dictionary() const { return dictionary_; }
  const Rules& rules() const { return prices_.rules(); }

  // With every word.
  Scorer& whole();
  // It lasts until the next call.
  Scorer& for_board(const Board& board);

 private:
  Dictionary dictionary_;
  Prices prices_;
  std::unique_ptr<Scorer> whole_;
  std::unique_ptr<Scorer> partial_;
  int partial_boards_ = 0;
};

}  // namespace boggle::detail
