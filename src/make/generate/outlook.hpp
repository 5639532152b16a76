#pragma once

#include <cstddef>
#include <cstdint>

#include "make/generate/inspector.hpp"

namespace boggle::detail {

// Tells, from how a long search has gone so far, that it will fall far short of the words or points
// ordered. That is a forecast, and a wrong one would lose a seed's board. So it speaks only of a
// sum over many words and many free tiles, once each tile has been tried many times: from then on a
// climb slows down. docs/engine.md has the rule, and how it was checked.
class Outlook {
 public:
  Outlook(const Plan& plan, std::int64_t allowance);

  // Of each board that is inspected.
  void note(const Inspector::Report& report, const Draft& draft);
  bool is_hopeless() const { return is_hopeless_; }

 private:
  // The most that any board has had.
  struct Record {
    std::int64_t wanted;
    std::int64_t most_a_word;
    std::int64_t now = 0;
    std::int64_t at_half_the_work = 0;

    bool is_out_of_reach(int doublings_left) const;
  };

  bool may_judge_;
  std::int64_t allowance_;
  Record words_;
  Record points_;
  std::size_t fewest_free_ = ~std::size_t{0};
  std::size_t most_free_ = 0;
  std::size_t boards_ = 0;
  std::int64_t work_ = 0;
  int doublings_left_ = 5;  // Of the work, from the next look until it is all spent.
  bool has_met_the_rest_ = false;
  bool is_hopeless_ = false;
};

}  // namespace boggle::detail
