#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  const auto player = boggle::Player::read("North", input, "player", require_printable, language,
                                           list_options_from(input));
  boggle::Solver solver(boggle::Dictionary::from_words({"aaa", "qua", "abab"}, language));
  const auto game =
      boggle::judge_game(solver, boggle::Board::parse("a?q/[ab]ba", {language}), {player});
  require(game.players[0].rulings.size() == player.entries.size());
}
