// Inputs on which a plain search never ends, and the ways to stop one.

#include <algorithm>
#include <atomic>

#include "base/random.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"

namespace boggle::detail {
namespace {

Strings found_on(const std::string& text, const Strings& words) {
  const Board board = Board::parse(text);
  const Solution solution = Solver(Dictionary::from_words(words)).solve(board);
  EXPECT_THAT(solution.undecided, IsEmpty());
  for (const Word& word : solution.words)
    EXPECT_TRUE(naive::is_path(board, {}, word.text, word.path));
  return texts_of(solution);
}

std::string as(int count) { return repeat("a", count); }

TEST(Hard, OneRareLetter) {
  for (const int side : {8, 12, 30, 200}) {
    EXPECT_THAT(found_on(as(side * side - 1) + "b", {as(24) + "b", "b" + as(23) + "b", as(24) + "c",
                                                     as(12) + "b" + as(12), as(22) + "bab"}),
                ElementsAre(as(24) + "b", as(12) + "b" + as(12)));
  }
}

TEST(Hard, Islands) {
  EXPECT_THAT(found_on(as(24) + repeat("x", 16) + as(24), {as(24), as(25)}), ElementsAre(as(24)));
  const std::string islands =
      repeat(repeat(repeat("aaaaaax", 4) + "/", 4) + repeat("x", 28) + "/", 5);
  EXPECT_THAT(found_on(islands, {as(24), as(25)}), ElementsAre(as(24)));
}

TEST(Hard, WordThatFillsTheBoard) {
  EXPECT_THAT(found_on(as(64), {as(64), as(65)}), ElementsAre(as(64)));
  EXPECT_THAT(found_on(as(256), {as(255)}), ElementsAre(as(255)));
}

TEST(Hard, ManyWaysToCutAWordIntoTiles) {
  EXPECT_THAT(found_on(repeat("[a|aa]", 16), {as(32), as(33)}), ElementsAre(as(32)));
}

TEST(Hard, AllWildcardsSpellEveryWordThatFits) {
  const Strings words = sample_words();
  const auto fitting = std::count_if(words.begin(), words.end(), [](const std::string& word) {
    return word.size() >= 3 && word.size() <= 16;
  });
  EXPECT_EQ(std::ssize(found_on(repeat("?", 16), words)), fitting);
}

TEST(Hard, WordThatNeedsEveryWildcardAndEveryLetterThatFits) {
  const std::string word = "pneumonoultramicroscopicsilicovolcanoconiosis";
  EXPECT_THAT(found_on("???d???/?h??s??/????i??/?hi???d/t?????n/n??????/???li??", {word}),
              ElementsAre(word));
  EXPECT_THAT(
      found_on("???nnt??/td?goqo?/jt?lrt??/??ay???f/??t?xrs?/?h???l??/?????ul?/????l???", {word}),
      IsEmpty());
}

TEST_F(Reference, LongTiles) {
  Solver solver(Dictionary::from_file((folder / "slow/long-tiles.words").string()));
  EXPECT_EQ(solver.score(Board::parse(contents_of(folder / "slow/long-tiles.board"))).words, 6);
}

TEST(Hard, TwoLettersAgreeWithTheNaiveSearchWhereItEnds) {
  Random random(5);
  for (int round = 0; round < 6; ++round) {
    std::string letters = "aaaaaaabbbbb";
    Strings words;
    for (int i = 0; i < 30; ++i) {
      random.shuffle(letters);
      words.push_back(letters);
    }
    const std::string text =
        letters.substr(0, 4) + "/" + letters.substr(4, 4) + "/" + letters.substr(8);
    const auto expected = naive::solve(Board::parse(text), {}, words);
    EXPECT_EQ(found_on(text, words), Strings(expected.begin(), expected.end()));
  }
}

TEST(Hard, StoppedSearchLosesNoWord) {
  const std::atomic<bool> cancel = true;
  const Strings words = sample_words();
  Solver solver(Dictionary::from_words(words), {.min_length = 1});
  for (const Control& control :
       {Control{.cancel = &cancel}, Control{.deadline = std::chrono::steady_clock::now()}}) {
    for (const int side : {6, 150}) {
      const Board board = Board::parse(repeat("?", side * side));
      const Solution solution = solver.solve(board, {}, control);
      EXPECT_FALSE(solution.undecided.empty());
      EXPECT_EQ(solution.words.size() + solution.undecided.size(), words.size());
      EXPECT_GT(solver.score(board, control).undecided, 0);
    }
  }
}

TEST_F(Reference, HardContestFiles) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "contest/hard")) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".in") continue;
    std::ifstream input(path);
    std::ostringstream output;
    solve_contest(input, output);
    EXPECT_EQ(output.str(), contents_of(path.replace_extension(".out"))) << path;
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace boggle::detail
