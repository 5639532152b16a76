#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/control.hpp"
#include "boggle/dictionary.hpp"
#include "boggle/rules.hpp"

namespace boggle {

class Solver;
namespace detail {
class Scorer;
Scorer& scorer_of(Solver& solver);
}  // namespace detail

struct Word {
  /// As the list spells it.
  std::string text;
  /// Further entries of the list that fold to the same letters.
  std::vector<std::string> other_spellings;
  int length = 0;
  Points points = 0;
  /// It is in the built-in list's common vocabulary, or marked so. See Dictionary::marks_common.
  bool common = false;
  /// One way to spell it: a cell for each tile.
  std::vector<Cell> path;
};

struct Solution {
  /// In the order of their folded letters.
  std::vector<Word> words;
  Points points = 0;
  /// Words neither found nor ruled out when the Control stopped the search.
  std::vector<std::string> undecided;
};

struct SolveOptions {
  /// Without paths, a huge board is solved sooner.
  bool paths = true;
  /// Keep only the words that have some path through this cell, and give that path.
  std::optional<Cell> through{};
  /// Told the share of a huge board that is done, from 0 to 1, by one thread at a time.
  std::function<void(double)> on_progress{};
};

/// Finds the words on boards. It owns scratch space: use one a thread, and keep it between boards.
/// A board must have been read in the dictionary's language.
class Solver {
 public:
  explicit Solver(Dictionary dictionary, Rules rules = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  Solution solve(const Board& board, const SolveOptions& options = {}, const Control& control = {});
  Score score(const Board& board, const Control& control = {});
  /// Faster than scoring them one by one.
  std::vector<Score> score(std::span<const Board> boards, const Control& control = {});

  const Dictionary& dictionary() const;
  const Rules& rules() const;

 private:
  friend detail::Scorer& detail::scorer_of(Solver& solver);
  std::unique_ptr<detail::Scorer> scorer_;
};

}  // namespace boggle
