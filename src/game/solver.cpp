#include "boggle/solver.hpp"

#include <utility>

#include "game/solution.hpp"

namespace boggle {

using namespace detail;

Scorer& detail::scorer_of(Solver& solver) { return *solver.scorer_; }

Solver::Solver(Dictionary dictionary, Rules rules)
    : scorer_(std::make_unique<Scorer>(std::move(dictionary), std::move(rules))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Board& board, const SolveOptions& options, const Control& control) {
  Request request = scorer_->request(control);
  request.paths = options.paths;
  request.through = options.through;
  if (options.on_progress) request.on_progress = &options.on_progress;
  return describe(scorer_->find(board, request), *scorer_);
}

Score Solver::score(const Board& board, const Control& control) {
  return scorer_->score(board, control);
}

std::vector<Score> Solver::score(std::span<const Board> boards, const Control& control) {
  std::vector<Score> scores(boards.size());
  scorer_->score(boards, control, scores);
  return scores;
}

const Dictionary& Solver::dictionary() const { return scorer_->dictionary(); }

const Rules& Solver::rules() const { return scorer_->rules(); }

}  // namespace boggle
