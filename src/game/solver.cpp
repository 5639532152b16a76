#include "boggle/solver.hpp"

#include <algorithm>
#include <utility>

#include "game/solution.hpp"
#include "text/strings.hpp"

namespace boggle {

Word describe(Find find, const Engine& engine) {
  const Lexicon& lexicon = engine.words().lexicon;
  std::string_view spellings = lexicon.spellings(find.word);
  Word word;
  word.text = take_until(spellings, '\n');
  while (!spellings.empty()) word.other_spellings.emplace_back(take_until(spellings, '\n'));
  word.length = lexicon.length(find.word);
  word.points = engine.rules().points_for(word.length);
  word.common = lexicon.entries[find.word].vocabulary == static_cast<int>(Vocabulary::common);
  word.path = std::move(find.path);
  return word;
}

Solution describe(Findings findings, const Engine& engine) {
  const Lexicon& lexicon = engine.words().lexicon;
  std::sort(findings.found.begin(), findings.found.end(),
            [&](const Find& a, const Find& b) { return lexicon.precedes(a.word, b.word); });
  Solution solution;
  solution.words.reserve(findings.found.size());
  for (Find& find : findings.found) {
    solution.words.push_back(describe(std::move(find), engine));
    solution.points += solution.words.back().points;
  }
  solution.undecided = spellings_of(std::move(findings.undecided), lexicon);
  return solution;
}

std::vector<std::string> spellings_of(std::vector<WordId> words, const Lexicon& lexicon) {
  std::sort(words.begin(), words.end(), [&](WordId a, WordId b) { return lexicon.precedes(a, b); });
  std::vector<std::string> spellings;
  spellings.reserve(words.size());
  for (const WordId word : words) spellings.emplace_back(lexicon.spelling(word));
  return spellings;
}

Solver::Solver(Dictionary dictionary, Rules rules)
    : state_(std::make_unique<State>(State{Engine(std::move(dictionary), std::move(rules))})) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Board& board, const SolveOptions& options, const Control& control) {
  return describe(state_->engine.find(board, options, control), state_->engine);
}

Score Solver::score(const Board& board, const Control& control) {
  Score score;
  state_->engine.score({&board, 1}, control, {&score, 1});
  return score;
}

std::vector<Score> Solver::score(std::span<const Board> boards, const Control& control) {
  std::vector<Score> scores(boards.size());
  state_->engine.score(boards, control, scores);
  return scores;
}

const Dictionary& Solver::dictionary() const { return state_->engine.dictionary(); }

const Rules& Solver::rules() const { return state_->engine.rules(); }

}  // namespace boggle
