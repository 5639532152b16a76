#include <algorithm>
#include <utility>

#include "boggle/game.hpp"
#include "game/referee.hpp"
#include "game/solution.hpp"

namespace boggle {

using namespace detail;

std::vector<Ruling> check_words(Solver& solver, const Board& board,
                                const std::vector<std::string>& entries, const Control& control) {
  const Player player{"", entries};
  Referee referee(scorer_of(solver), board, {&player, 1}, Sharing::kept, control);
  referee.search_claimed(false);
  return referee.rule_on(player).rulings;
}

GameResult judge_game(Solver& solver, const Board& board, const std::vector<Player>& players,
                      const Control& control) {
  Scorer& scorer = scorer_of(solver);
  Referee referee(scorer, board, players, scorer.rules().sharing, control);
  PricedWords missed = referee.search_all();
  GameResult game;
  for (const Player& player : players) game.players.push_back(referee.rule_on(player));
  game.winners = referee.winners(game.players);

  std::vector<WordId> undecided = referee.undecided();
  undecided.insert(undecided.end(), missed.undecided.begin(), missed.undecided.end());
  game.undecided = spellings_of(std::move(undecided), scorer.words().lexicon);
  game.missed = describe(std::move(missed), scorer.words().lexicon);
  std::stable_sort(game.missed.words.begin(), game.missed.words.end(),
                   [](const Word& a, const Word& b) {
                     return std::pair(a.points, a.length) > std::pair(b.points, b.length);
                   });
  return game;
}

}  // namespace boggle
