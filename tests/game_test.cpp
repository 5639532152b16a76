#include "support/helpers.hpp"

namespace boggle {
namespace {

Solver solver_for(const std::string& rules) {
  return Solver(Dictionary::from_words(split("at cat cats cast act tact dog scat")),
                Rules::named(rules));
}

Strings verdicts_of(const std::vector<Ruling>& rulings) {
  Strings names;
  for (const Ruling& ruling : rulings) names.emplace_back(name_of(ruling.verdict));
  return names;
}

GameResult play(const std::string& rules) {
  Solver solver = solver_for(rules);
  return judge_game(solver, Board::parse("ca/ts"),
                    {{"North", {"cat", "cats", "CAT"}}, {"South", {"cat", "dog"}}});
}

TEST(Game, EachRefusalHasItsReason) {
  Solver solver = solver_for("classic");
  const auto rulings = check_words(solver, Board::parse("ca/ts"),
                                   {"Cats", "at", "tas", "it's", "dog", "tact", "cats"});
  EXPECT_THAT(verdicts_of(rulings),
              ElementsAre("ok", "too-short", "not-in-dictionary", "not-in-dictionary",
                          "not-on-board", "reuses-tile", "repeated"));
  EXPECT_EQ(rulings[0].points, 1);
  EXPECT_THAT(rulings[0].path, ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}));
}

TEST(Game, SharedWordsAreStruck) {
  const GameResult game = play("classic");
  EXPECT_THAT(verdicts_of(game.players[0].rulings), ElementsAre("shared", "ok", "repeated"));
  EXPECT_EQ(game.players[0].points, 1);
  EXPECT_EQ(game.players[1].points, 0);
  EXPECT_THAT(game.winners, ElementsAre(0));
  EXPECT_THAT(texts_of(game.missed), ElementsAre("cast", "scat", "act"));
}

TEST(Game, OtherRulesLetEveryoneScore) {
  EXPECT_EQ(play("word-hunt").players[0].points, 100 + 400);
  EXPECT_EQ(play("word-hunt").players[1].points, 100);
  EXPECT_EQ(play("party").players[0].points, 1 + 2 * 2);
  EXPECT_EQ(play("party").players[1].points, 1);
}

TEST(Game, Tie) {
  Solver solver = solver_for("classic");
  EXPECT_THAT(
      judge_game(solver, Board::parse("ca/ts"), {{"North", {"cat"}}, {"South", {"act"}}}).winners,
      ElementsAre(0, 1));
}

TEST(Game, PlayersFileLosesNoEntry) {
  std::istringstream file("Cat, it's\r\n\r\nice cream\n42\n# a note\ncat");
  EXPECT_THAT(Player::read("North", file, "file").entries,
              ElementsAre("Cat", "it's", "ice cream", "42", "cat"));
}

TEST(Game, HardBoard) {
  const Strings words = {repeat("a", 24) + "b", repeat("a", 24) + "bb", repeat("a", 24) + "c"};
  Solver solver(Dictionary::from_words(words));
  EXPECT_THAT(verdicts_of(check_words(solver, Board::parse(repeat("a", 899) + "b"), words)),
              ElementsAre("ok", "reuses-tile", "not-on-board"));
}

}  // namespace
}  // namespace boggle
