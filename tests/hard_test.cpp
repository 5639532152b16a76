// Inputs on which a plain search never ends, and the ways to stop one.

#include <algorithm>
#include <atomic>
#include <functional>

#ifdef __linux__
#include <pthread.h>
#endif

#include "base/random.hpp"
#include "game/solution.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"
#include "text/utf8.hpp"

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

// Sanitizers and unoptimised builds have far larger frames.
#if defined(__linux__) && defined(NDEBUG)
void on_musls_stack(std::function<void()> action) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, std::size_t{128} * 1024), 0);
  const auto run = [](void* given) -> void* {
    (*static_cast<std::function<void()>*>(given))();
    return nullptr;
  };
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, run, &action), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

// The tiles from row to row, in the corner of a square of holes.
Board in_corner(const Strings& rows, int width, int side) {
  std::string text;
  for (const std::string& row : rows) text += row + repeat(".", side - width) + "/";
  return Board::parse(text + repeat(repeat(".", side) + "/", side - static_cast<int>(rows.size())));
}

// Each size of board has its own kind of set, and so its own frames.
TEST(Hard, LongestWordFitsASmallStack) {
  Strings words = {as(255)};
  for (char32_t letter = U'一'; letter < U'一' + 1000; ++letter)
    append_utf8(words.emplace_back(), letter);
  words.push_back(repeat(words.back(), 255));  // Each of its letters takes several symbols.
  on_musls_stack([&] {
    Solver many_paths(Dictionary::from_words({words.front(), words.back()}));
    for (const int side : {16, 32, 40}) {
      for (const std::string tile : {"a", "[a|b]"}) {
        const Board board = in_corner(Strings(16, repeat(tile, 16)), 16, side);
        EXPECT_EQ(many_paths.solve(board).words.size(), 1);
      }
    }
    const Board wild = Board::parse(repeat("?", 16 * 16));
    EXPECT_EQ(Solver(Dictionary::from_words(words)).score(wild).words, 2);
    const Order order{
        .size = Size{1, 600}, .include = {as(255)}, .avoid = Dictionary::from_words({"z"})};
    EXPECT_TRUE(generate(Dictionary::from_words(words), {}, order, [](const Board&) {}).complete);

    Rules valued;
    valued.add_values({{"a", 1}});
    const SolveOptions all{.through = Cell{0, 9}, .all_paths = true, .tiles = true};
    std::string word;
    std::string choices;
    for (const std::string& letter : std::span(words).subspan(1, 255)) {
      word += letter;
      choices += "[a|" + letter + "]";
    }
    Scorer by_graph(Dictionary::from_words({word}), valued, {.listing_patience = 0});
    const Board line_of_choices = Board::parse(choices + "/");
    EXPECT_EQ(solve(by_graph, by_graph.words().trie, line_of_choices, all, {}).words.size(), 1);

    for (const Rules& rules : {Rules(), valued}) {
      Solver solver(Dictionary::from_words(words), rules);
      for (const std::string& tile : Strings{"a", "?", "[a|b]", words[1000]}) {
        const Board line = Board::parse(repeat(tile, 255) + "/");
        EXPECT_GT(solver.score(line).words, 0);
        EXPECT_FALSE(solver.solve(line, all).words.empty());
      }
    }
  });
}
#endif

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
