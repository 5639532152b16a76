#include "support/helpers.hpp"

namespace boggle::detail {
namespace {

Solution solve(const std::string& board, const std::string& words, const BoardOptions& options = {},
               const Rules& rules = {}) {
  return Solver(Dictionary::from_words(split(words), options.language), rules)
      .solve(Board::parse(board, options));
}

TEST(Solver, QuIsOneTileOfTwoLetters) {
  const Solution solution = solve("Qu I / T E", "quit quite qit tie");
  EXPECT_THAT(texts_of(solution), ElementsAre("quit", "quite", "tie"));
  EXPECT_EQ(solution.points, 4);
  EXPECT_EQ(solve("S Qu I D", "squid", {.size = Size{1, 4}}).points, 2);
}

TEST(Solver, QThenUSpellsQuu) {
  const Solution solution = solve("qu/it", "quit quuit");
  ASSERT_THAT(texts_of(solution), ElementsAre("quit", "quuit"));
  EXPECT_THAT(solution.words[0].path, ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{1, 1}));
}

TEST(Solver, BareQNeedsAPlainTile) {
  EXPECT_THAT(solve("qa/tx", "qat taq").words, IsEmpty());
  EXPECT_THAT(texts_of(solve("[q]a/tx", "qat")), ElementsAre("qat"));
}

TEST(Solver, AStoppedCountOfTilesHasZerosUnlessTheBoardIsHuge) {
  Solver solver(Dictionary::from_words(split("aab")));
  const std::atomic<bool> stop = true;
  const auto starts_on = [&](std::size_t side) {
    const Board board = Board::parse(std::string(side * side, 'a'));
    return solver.solve(board, {.tiles = true}, {.cancel = &stop}).starts;
  };
  EXPECT_THAT(starts_on(2), ElementsAre(ElementsAre(0, 0), ElementsAre(0, 0)));
  EXPECT_THAT(starts_on(1001), IsEmpty());
}

TEST(Solver, CountsWordsNotPaths) { EXPECT_EQ(solve("be/ex", "bee").points, 1); }

TEST(Solver, FindsAWordInsideALongerOne) {
  EXPECT_THAT(texts_of(solve("ca/ts", "cat cats")), ElementsAre("cat", "cats"));
}

TEST(Solver, GoesOnAfterADeadEnd) {
  EXPECT_EQ(solve("aaba", "abaa", {.size = Size{1, 4}}).points, 1);
}

TEST(Solver, RowsAreNotColumns) {
  EXPECT_EQ(solve("xxcatx", "cat", {.size = Size{2, 3}}).points, 0);
  EXPECT_EQ(solve("xxcatx", "cat", {.size = Size{3, 2}}).points, 1);
}

TEST(Solver, WordOverTheWholeBoard) {
  EXPECT_EQ(solve("abcde/jihgf/klmno/tsrzp/uvwxy", "abcdefghijklmnopzrstuvwxy").points, 11);
}

TEST(Solver, WrappedTileIsNotItsOwnNeighbour) {
  EXPECT_THAT(texts_of(solve("abc/", "aa ca cab", {}, {.min_length = 2, .wrap = true})),
              ElementsAre("ca", "cab"));
}

TEST(Solver, German) {
  const Solution solution = solve("stra/xess", "Straße", {.language = Language::named("de")});
  ASSERT_THAT(texts_of(solution), ElementsAre("Straße"));
  EXPECT_EQ(solution.words[0].length, 7);
  EXPECT_EQ(solution.points, 5);
}

TEST(Solver, FrenchSpellingsAreOneWord) {
  const Solution solution =
      solve("co/te", "côté co\u0302te cote", {.language = Language::named("fr")});
  ASSERT_THAT(texts_of(solution), ElementsAre("cote"));
  EXPECT_THAT(solution.words[0].other_spellings, ElementsAre("côte", "côté"));
  EXPECT_EQ(solution.points, 1);
}

TEST(Solver, SpanishKeepsItsOwnLetter) {
  for (const char* board : {"añ/ox", "an\u0303/ox", "AÑ/OX"}) {
    EXPECT_THAT(texts_of(solve(board, "año ano", {.language = Language::named("es")})),
                ElementsAre("año"));
  }
}

TEST(Solver, MarksCommonWords) {
  const Solution solution = Solver(Dictionary::builtin()).solve(Board::parse("ca/ts"));
  for (const Word& word : solution.words) {
    EXPECT_EQ(word.common, Dictionary::builtin(Vocabulary::common).contains(word.text));
  }
  EXPECT_THAT(texts_of(solution), testing::IsSupersetOf({"cats", "scat"}));
}

TEST(Solver, RefusesWhatMakesNoSense) {
  Solver solver(Dictionary::builtin());
  EXPECT_THAT(
      error_from([&] { solver.solve(Board::parse("abcd", {.language = Language::named("fr")})); }),
      HasSubstr("language fr"));
  EXPECT_THAT(error_from([&] { solver.score(Board()); }), HasSubstr("at least one tile"));
  EXPECT_THAT(error_from([&] {
                solver.solve(Board::parse("abcd"), {.through = Cell{2, 0}});
              }),
              HasSubstr("outside the 2x2"));
  EXPECT_THAT(error_from([] { Solver(Dictionary::builtin(), {.points = {}}); }),
              HasSubstr("points"));
}

TEST(Rules, Presets) {
  const auto points = [](const char* name) {
    std::vector<Points> table;
    for (int length = 2; length <= 11; ++length)
      table.push_back(Rules::named(name).points_for(length));
    return table;
  };
  EXPECT_THAT(points("classic"), ElementsAre(0, 1, 1, 2, 3, 5, 11, 11, 11, 11));
  EXPECT_THAT(points("big"), ElementsAre(0, 0, 1, 2, 3, 5, 11, 11, 11, 11));
  EXPECT_THAT(points("super-big"), ElementsAre(0, 0, 1, 2, 3, 5, 11, 18, 20, 22));
  EXPECT_THAT(points("word-hunt"),
              ElementsAre(0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000, 3400));
  EXPECT_THAT(points("party"), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
  EXPECT_THAT(error_from([] { Rules::named("x"); }),
              HasSubstr("classic, big, super-big, word-hunt, party"));
}

// Published by Dan Vanderkam with hybrid-boggle.
TEST_F(Reference, PublishedScores) {
  Solver enable(list("enable2k.txt"));
  EXPECT_EQ(enable.score(Board::parse("str/eae/dlp")).points, 545);
  EXPECT_EQ(enable.score(Board::parse("pers/late/sind")).points, 1651);
  EXPECT_EQ(enable.score(Board::parse("pers/latg/sine/ters")).points, 3625);
  EXPECT_EQ(enable.score(Board::parse("ligdr/manes/ietil/dsrac/sepes")).points, 10406);
  EXPECT_EQ(enable.score(Board::parse("qaic/drne/etas/nnil")).points, 1391);
  Solver yawl(list("yawl.txt"));
  EXPECT_EQ(yawl.solve(Board::parse("best/late/pirs/seng")).points, 4540);
  EXPECT_EQ(yawl.solve(Board::parse("qres/sats/tise/remr")).points, 1935);
}

}  // namespace
}  // namespace boggle::detail
