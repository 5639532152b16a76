#include <algorithm>
#include <utility>

#include "boggle/game.hpp"
#include "game/referee.hpp"
#include "game/solution.hpp"
#include "text/phrase.hpp"

namespace boggle {

using namespace detail;

namespace {

// The players' own words are its dictionary.
Scorer scorer_for_any_word(const Solver& solver, std::span<const Player> players) {
  const Language language = solver.dictionary().language();
  Normalizer normalizer(language);
  std::vector<std::string> words;
  for (const Player& player : players) {
    for (const std::string& entry : player.entries)
      words.push_back(as_played(normalizer.tidy(entry)));
  }
  Rules rules = solver.rules();
  rules.min_length = 1;
  return {DictionaryBuilder({.language = language}).add(words, "words").build(), rules};
}

std::vector<Ruling> rulings_for(const Player& player, Referee referee) {
  referee.search_claimed(false);
  return referee.rule_on(player).rulings;
}

}  // namespace

std::vector<Ruling> check_words(Solver& solver, const Board& board,
                                const std::vector<std::string>& entries, const Control& control) {
  const Player player{"", entries};
  return rulings_for(player, {scorer_of(solver), board, {&player, 1}, Sharing::kept, control});
}

std::vector<Ruling> check_words(Solver& solver, const Board& board,
                                const std::vector<std::string>& entries, AnyWord /*any*/,
                                const Control& control) {
  const Player player{"", entries};
  Scorer scorer = scorer_for_any_word(solver, {&player, 1});
  return rulings_for(player, {scorer, board, {&player, 1}, Sharing::kept, control, true});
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

// The words that everyone missed are still the dictionary's.
GameResult judge_game(Solver& solver, const Board& board, const std::vector<Player>& players,
                      AnyWord /*any*/, const Control& control) {
  Scorer scorer = scorer_for_any_word(solver, players);
  Referee referee(scorer, board, players, scorer.rules().sharing, control, true);
  referee.search_claimed(false);
  GameResult game = judge_game(solver, board, players, control);
  for (std::size_t i = 0; i < players.size(); ++i) game.players[i] = referee.rule_on(players[i]);
  game.winners = referee.winners(game.players);
  for (std::string& word : spellings_of(referee.undecided(), scorer.words().lexicon)) {
    if (!solver.dictionary().contains(word)) game.undecided.push_back(std::move(word));
  }
  return game;
}

}  // namespace boggle
