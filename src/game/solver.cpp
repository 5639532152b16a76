#include "boggle/solver.hpp"

#include <algorithm>
#include <utility>

#include "game/scorers.hpp"
#include "game/solution.hpp"
#include "text/normalizer.hpp"

namespace boggle {

using namespace detail;

Scorer& detail::scorer_of(Solver& solver) { return solver.scorers_->whole(); }

Solver::Solver(Dictionary dictionary, Rules rules)
    : scorers_(std::make_unique<Scorers>(std::move(dictionary), std::move(rules))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Board& board, const SolveOptions& options, const Control& control) {
  Scorer& scorer = scorers_->for_board(board);
  return detail::solve(scorer, scorer.words().trie, board, options, control);
}

Solution Solver::solve_words(const Board& board, const std::vector<std::string>& words,
                             const SolveOptions& options, const Control& control) {
  Scorer& scorer = scorers_->for_board(board);
  Normalizer normalizer(dictionary().language());
  std::vector<WordId> known;
  for (const std::string& word : words) {
    if (const auto id = scorer.words().find(normalizer.letters_of(normalizer.tidy(word))))
      known.push_back(*id);
  }
  std::sort(known.begin(), known.end());
  known.erase(std::unique(known.begin(), known.end()), known.end());
  return detail::solve(scorer, Trie::of(scorer.words().lexicon, std::move(known)), board, options,
                       control);
}

Score Solver::score(const Board& board, const Control& control) {
  return scorers_->for_board(board).score(board, control);
}

std::vector<Score> Solver::score(std::span<const Board> boards, const Control& control) {
  std::vector<Score> scores(boards.size());
  scorers_->whole().score(boards, control, scores);
  return scores;
}

const Dictionary& Solver::dictionary() const { return scorers_->dictionary(); }

const Rules& Solver::rules() const { return scorers_->rules(); }

}  // namespace boggle
