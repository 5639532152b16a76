#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "make/dice/tile_source.hpp"
#include "make/generate/inspector.hpp"

namespace boggle::detail {

// An order, with what all its threads share.
struct Plan {
  // Throws Error if the order is malformed.
  Plan(const Dictionary& dictionary, const Rules& rules, const Order& order);

  const Dictionary& dictionary;
  const Rules& rules;
  const Order& order;
  TileSource source;
  std::vector<std::u32string> planted;  // Folded, as in `order.include`.
  std::vector<WordId> long_words;       // Any of them would meet `order.min_longest`.
};

// Makes one board to order. It rolls while that may do, since rolls are fair, and then searches.
class BoardMaker {
 public:
  BoardMaker(const Plan& plan, const Control& control)
      : plan_(plan),
        control_(control),
        inspector_(plan.dictionary, plan.rules, plan.order, plan.planted, control) {}

  // Takes its work out of `work_left`. Gives nothing if that runs out, or the control stops it.
  std::optional<Board> make(Random& random, std::int64_t& work_left);
  // Why the last call gave nothing.
  std::string shortfall() const;

 private:
  using Report = Inspector::Report;

  bool may_go_on() const { return *work_left_ > 0 && !control_.stopped(); }
  std::optional<Draft> start(Random& random, bool with_long_word);
  Report inspect(const Draft& draft);
  void mutate(Draft& draft, const std::vector<std::size_t>& culprits, Random& random) const;
  bool improve(Draft& draft, Report report, std::size_t memory, Random& random);

  const Plan& plan_;
  const Control& control_;
  Inspector inspector_;
  std::int64_t* work_left_ = nullptr;
  std::optional<Report> nearest_;
  std::size_t unplanted_ = 0;
};

}  // namespace boggle::detail
