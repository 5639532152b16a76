#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "make/generate/inspector.hpp"
#include "make/generate/outlook.hpp"
#include "make/generate/tiler.hpp"

namespace boggle::detail {

// Makes one board to order. It rolls while that may do, since rolls are fair, and then searches.
class BoardMaker {
 public:
  BoardMaker(const Plan& plan, const Control& control);

  // What one board may take in all.
  std::int64_t allowance() const;
  // Takes its work out of `work_left`. Gives nothing if that runs out, or the control stops it.
  std::optional<Puzzle> make(Random& random, std::int64_t& work_left);
  // Why the last call gave nothing.
  Message shortfall() const;
  bool was_hopeless() const { return outlook_.is_hopeless(); }
  bool could_plant() const { return nearest_.has_value(); }

 private:
  using Report = Inspector::Report;

  bool may_go_on() const { return *work_left_ > 0 && !control_.stopped(); }
  std::optional<Draft> start(Random& random, bool with_long_word);
  std::optional<Draft> plant_in_turn(Random& random);
  bool plant_word(std::u32string_view word, Draft& draft, Random& random);
  bool is_spoilt(const Draft& draft);
  std::optional<Draft> pack(Random& random);
  void note_left_over(const Draft& draft);
  Puzzle puzzle_of(const Draft& draft) const;
  Report inspect(const Draft& draft, std::int64_t most_miss, bool is_change);
  void mend_dead_tiles(Draft& draft, const std::vector<std::size_t>& dead, Random& random) const;
  void mutate(Draft& draft, const std::vector<std::size_t>& culprits, Random& random) const;
  bool pass_over_lost_climb(Draft& draft, std::int64_t best, std::size_t steps, Random& random);
  bool improve(Draft& draft, Report report, std::size_t memory, Random& random);

  const Plan& plan_;
  const Control& control_;
  Inspector inspector_;
  std::int64_t* work_left_ = nullptr;
  std::optional<Report> nearest_;
  const Outlook first_outlook_;
  Outlook outlook_;
  std::size_t unplanted_ = 0;
  std::vector<Message> left_over_;  // The fewest words that a packing has had no room for.
  std::optional<Tiler> tiler_;
  std::optional<Draft> packed_;  // For the board in hand.
  bool any_roll_will_do_;
  Draft roll_;
};

}  // namespace boggle::detail
