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
class Scorers;
Scorer& scorer_of(Solver& solver);
}  // namespace detail

struct Word {
  /// As the list spells it.
  std::string text;
  /// Further entries of the list that fold to the same letters.
  std::vector<std::string> other_spellings;
  int length = 0;
  Points points = 0;
  /// It is in its list's common vocabulary, or marked so. See Dictionary::marks_common.
  bool common = false;
  /// One way to spell it: a cell for each tile. Where tiles have values, it is the best.
  std::vector<Cell> path;
  /// Under SolveOptions::all_paths: `path` and then the others, up to `max_paths` in all.
  std::vector<std::vector<Cell>> paths{};
  bool more_paths = false;
  /// From 1, the most frequent, to 9, the most obscure. It is 0 if its list has no grades.
  int grade = 0;
};

struct Solution {
  /// In the order of their folded letters.
  std::vector<Word> words;
  Points points = 0;
  /// Words neither found nor ruled out when the Control stopped the search, or whose best path,
  /// other paths or tiles were not yet known.
  std::vector<std::string> undecided;
  /// Under SolveOptions::tiles, by row and column: how many of the words have some path that
  /// starts on the tile, and how many have one that uses it. Both are empty for a board of over a
  /// million tiles if the Control stopped the search before any word was counted.
  std::vector<std::vector<std::size_t>> starts{};
  std::vector<std::vector<std::size_t>> uses{};
};

struct SolveOptions {
  /// Without paths, a huge board is solved sooner.
  bool paths = true;
  /// Keep only the words that have some path through this cell, and give only such paths.
  std::optional<Cell> through{};
  /// Told the share of a huge board that is done, from 0 to 1, by one thread at a time.
  std::function<void(double)> on_progress{};
  bool all_paths = false;
  std::size_t max_paths = 100;
  /// Count the words on each tile.
  bool tiles = false;
};

/// Finds the words on boards. It owns scratch space: use one a thread, and keep it between boards.
/// A board must have been read in the dictionary's language. Points that would overflow throw
/// Error.
class Solver {
 public:
  explicit Solver(Dictionary dictionary, Rules rules = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  Solution solve(const Board& board, const SolveOptions& options = {}, const Control& control = {});
  /// The same, for only those of `words` that the dictionary has.
  Solution solve_words(const Board& board, const std::vector<std::string>& words,
                       const SolveOptions& options = {}, const Control& control = {});
  Score score(const Board& board, const Control& control = {});
  /// Faster than scoring them one by one.
  std::vector<Score> score(std::span<const Board> boards, const Control& control = {});

  const Dictionary& dictionary() const;
  const Rules& rules() const;

 private:
  friend detail::Scorer& detail::scorer_of(Solver& solver);
  std::unique_ptr<detail::Scorers> scorers_;
};

}  // namespace boggle
