#include "support/helpers.hpp"

#include <atomic>

#include "game/referee.hpp"

namespace boggle::detail {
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

Strings entries_in(const std::string& text) {
  std::istringstream file(text);
  return Player::read("North", file, "file").entries;
}

TEST(Game, PlayersFileLosesNoEntry) {
  EXPECT_THAT(entries_in("Cat, it's\r\n\r\nice cream\n42\n# a note\ncat"),
              ElementsAre("Cat", "it's", "ice", "cream", "42", "cat"));
  EXPECT_THAT(entries_in("Homes, #gone, moan\nsea, # a note"),
              ElementsAre("Homes", "#gone", "moan", "sea"));
  for (const char* text :
       {"oath hat", "word,points\noath,1\nhat,1", "oath 1\nhat 1", "1. oath\n2. hat",
        "- oath\n- hat", "oath: 1\nhat (1)", "1) oath! 2) hat.", "oath - 1\nhat - 1",
        "[\"oath\",\n\"hat\"]", "Word\tNotes\noath\tgood one\nhat"}) {
    EXPECT_THAT(entries_in(text), ElementsAre("oath", "hat")) << text;
  }
}

TEST(Game, PlayersFileHasLimits) {
  const auto refusal = [](const std::string& text) {
    std::istringstream file(text);
    return error_from([&] { Player::read("North", file, "file"); });
  };
  EXPECT_EQ(refusal("cat\n" + std::string(4096, 'a')), "no error");
  EXPECT_THAT(refusal("cat\n" + std::string(4097, 'a')),
              testing::Eq("file:2: the entry \"" + std::string(40, 'a') +
                          "...\" is longer than the limit of 4096 bytes"));
  EXPECT_THAT(refusal(std::string(17 << 20, 'a')), HasSubstr("limit of 16 MiB"));
}

TEST(Game, OnlyADoubledFaceMayFollowItself) {
  const auto verdict = [](const std::string& board, const std::string& word) {
    Solver solver(Dictionary::from_words({word}));
    return name_of(check_words(solver, Board::parse(board), {word})[0].verdict);
  };
  EXPECT_EQ(verdict("cat/d?g/xxx", "zebra"), "not-on-board");
  EXPECT_EQ(verdict("t[a|e]/xx", "tea"), "not-on-board");
  EXPECT_EQ(verdict("t[a|e]/xx", "tee"), "reuses-tile");
  EXPECT_EQ(verdict("be/xx", "bee"), "reuses-tile");
  EXPECT_EQ(verdict("b[an]/xa", "banana"), "reuses-tile");
  EXPECT_EQ(verdict("a?/xx", "zap"), "reuses-tile");
}

TEST(Game, StoppedSearchGivesNoReasonsOnALargeBoard) {
  Solver solver = solver_for("classic");
  const Board board = Board::parse(repeat("x", 40 * 40));
  const std::atomic<bool> cancel = true;
  EXPECT_THAT(verdicts_of(check_words(solver, board, {"dog"})), ElementsAre("not-on-board"));
  EXPECT_THAT(verdicts_of(check_words(solver, board, {"dog"}, {.cancel = &cancel})),
              ElementsAre("undecided"));
}

class HardWord : public testing::Test {
 protected:
  const std::string hard = "pneumonoultramicroscopicsilicovolcanoconiosis";
  const Board board =
      Board::parse("o?ytr???/?os?a?h?/?s???ibs/?h?l???l/nroa??c?/ts?o???s/tsce????/o?c?en??");
  const Dictionary dictionary = Dictionary::from_words({"cat", "dog", "toys", "strength", hard});

  std::vector<std::size_t> winners_while_open(const Strings& north, const Strings& south,
                                              Sharing sharing = Sharing::struck) const {
    Scorer scorer(dictionary, {});
    const std::vector<Player> players = {{"North", north}, {"South", south}};
    const Control control;
    Referee referee(scorer, board, players, sharing, control);
    referee.search_claimed(true);
    EXPECT_EQ(referee.undecided().size(), 1);
    return referee.winners({referee.rule_on(players[0]), referee.rule_on(players[1])});
  }
};

TEST_F(HardWord, LeavesNoWinnerWhileItCouldChangeTheResult) {
  EXPECT_THAT(winners_while_open({"cat", hard}, {"dog", "toys"}), IsEmpty());
  EXPECT_THAT(winners_while_open({"cat", hard}, {"dog"}), IsEmpty());
  EXPECT_THAT(winners_while_open({hard}, {"strength"}), IsEmpty());
  EXPECT_THAT(winners_while_open({"strength", hard}, {"dog"}), ElementsAre(0));
  EXPECT_THAT(winners_while_open({hard}, {"strength", "dog"}), ElementsAre(1));
  EXPECT_THAT(winners_while_open({"cat", hard}, {"dog", hard}, Sharing::kept), ElementsAre(0, 1));
}

// The easy words need a small part of the time, even under a sanitizer.
TEST_F(HardWord, TakesNoTimeFromTheWordsThatWereMissed) {
  Solver solver(dictionary);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(6);
  const GameResult game =
      judge_game(solver, board, {{"North", {"cat", hard}}}, {.deadline = deadline});
  EXPECT_THAT(texts_of(game.missed), ElementsAre("strength", "toys", "dog"));
  EXPECT_LE(game.undecided.size(), 1);
}

TEST(Game, HardBoard) {
  const Strings words = {repeat("a", 24) + "b", repeat("a", 24) + "bb", repeat("a", 24) + "c"};
  Solver solver(Dictionary::from_words(words));
  EXPECT_THAT(verdicts_of(check_words(solver, Board::parse(repeat("a", 899) + "b"), words)),
              ElementsAre("ok", "reuses-tile", "not-on-board"));
}

}  // namespace
}  // namespace boggle::detail
