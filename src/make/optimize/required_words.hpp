#pragma once

#include "make/generate/plan.hpp"
#include "search/search.hpp"

namespace boggle::detail {

// The words that every board of a quest must hold, wherever they lie. It serves one thread.
class RequiredWords {
 public:
  // They are the plan's. Both must outlive it.
  RequiredWords(const Plan& plan, const Control& control);

  bool are_on(const Board& board);
  // With some layout of them, if a short search finds one. The other cells are as the plan has
  // them.
  std::optional<Draft> plant_all(Random& random) const;

 private:
  const Plan& plan_;
  const Control& control_;
  Dictionary words_;
  Search search_;
};

}  // namespace boggle::detail
