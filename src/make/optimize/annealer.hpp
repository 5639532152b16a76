#pragma once

#include <cstdint>
#include <vector>

#include "make/dice/tile_source.hpp"
#include "make/optimize/estimator.hpp"
#include "make/optimize/leaderboard.hpp"
#include "make/optimize/required_words.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

// One run of simulated annealing at a time, from a random board.
class Annealer {
 public:
  // Every board holds the plan's words. `holding` is a draft with them, for a run that finds none.
  Annealer(Scorer scorer, Estimator estimator, const Plan& plan, const Draft& holding,
           const Control& control);

  // `length` multiplies the usual number of steps. Each board that is scored is offered to `best`.
  void begin(Random random, std::int64_t length, Leaderboard& best);
  // Returns false once the run is over.
  bool step();

  // Since `begin`. Work is roughly in nanoseconds, but does not depend on the machine.
  std::uint64_t boards_scored() const { return boards_scored_; }
  std::int64_t work() const { return work_; }

 private:
  struct Memory {
    std::uint64_t fingerprint = 0;
    std::int64_t value = 0;
  };

  bool is_worth_scoring(const Board& board);
  std::int64_t evaluate(const Board& board);
  void mutate();
  void change(std::size_t cell);
  void swap_if_free(Cell a, Cell b);
  void rearrange_block();
  Cell near(Cell cell);

  Scorer scorer_;
  Estimator estimator_;
  const TileSource& source_;
  const Draft& start_;
  const Draft& holding_;
  const Control& control_;
  std::optional<RequiredWords> required_;
  std::vector<Memory> memory_;  // A cool run proposes the same boards again and again.

  Random random_{0};
  Leaderboard* best_ = nullptr;
  Draft current_;
  Draft next_;
  std::int64_t value_ = 0;
  std::int64_t estimate_ = 0;
  std::int64_t bar_ = 0;  // The share of that which a change must keep, in 4096ths.
  std::int64_t steps_ = 0;
  std::int64_t step_limit_ = 0;
  std::int64_t work_ = 0;
  std::int64_t work_limit_ = 0;
  std::uint64_t boards_scored_ = 0;
};

}  // namespace boggle::detail
