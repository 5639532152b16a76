#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "make/generate/plan.hpp"
#include "search/paths/path_walker.hpp"
#include "words/selection.hpp"

namespace boggle::detail {

// Finds the words that must not be on a board of straight words: a second copy of a planted one, a
// rude one, or one to avoid. Readers see the first two kinds in any direction, whatever the rules.
class StrayWords {
 public:
  struct Report {
    std::size_t count = 0;
    std::vector<std::size_t> cells;
    std::size_t first_size = 0;  // Of the cells, those of the first word.
    std::optional<WordId> avoided;
    std::optional<std::size_t> repeated;  // Of the planted words.
    bool has_rude = false;
  };

  // Both must outlive it.
  StrayWords(const Plan& plan, const Control& control);

  // A word that has no route is not on the draft yet.
  Report on(const Draft& draft);

 private:
  const Plan& plan_;
  const Control& control_;
  std::optional<Selection> clean_;
  std::optional<Dictionary> planted_;
  std::vector<std::vector<std::size_t>> planted_as_;  // By WordId: which of the plan's words.
  PathWalker walker_;
};

}  // namespace boggle::detail
