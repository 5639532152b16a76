#include "base/random.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"

namespace boggle::detail {
namespace {

// The output, followed by the error if there is one.
template <class Run>
std::string transcript(const std::string& text, Run run) {
  std::istringstream input(text);
  std::ostringstream output;
  const std::string error = error_from([&] { run(input, output); });
  return output.str() + (error == "no error" ? "" : error);
}

std::string contest(const std::string& text) {
  return transcript(text, [](auto& input, auto& output) { solve_contest(input, output); });
}

std::string scores(const std::string& text, unsigned threads = 1) {
  return transcript(text, [&](auto& input, auto& output) {
    score_stream(input, output, Dictionary::from_words(split("cat cats quit")), {}, {},
                 {.control = {.threads = threads}});
  });
}

TEST(Contest, Sample) {
  const std::string sample = contents_of(SOURCE_DIR "/examples/contest.txt");
  EXPECT_EQ(contest(sample), "april\nquilt\n-\npurple\n-\n");
  EXPECT_EQ(contest(sample + "0\nignored"), contest(sample));
}

TEST(Contest, UntidyInputChangesNothing) {
  EXPECT_EQ(contest("\uFEFF3 \r\n\r\nCAT\r\ncat \r\na\r\n2\r\nCa\r\n\r\ntS  \r\n"), "a\ncat\n-\n");
}

TEST(Contest, QIsExactlyQu) {
  EXPECT_EQ(contest("5\nq\nqu\naq\nqa\naqu\n2\nqa\nxx\n"), "aqu\nqu\n-\n");
}

TEST(Contest, BeyondTheStatementsBounds) {
  EXPECT_EQ(contest("0\n1\na\n"), "-\n");
  EXPECT_EQ(contest("2\na\n" + repeat("a", 40) + "\n1\na\n9\n" + repeat("aaaaaaaaa\n", 9)),
            "a\n-\na\n" + repeat("a", 40) + "\n-\n");
}

TEST(Contest, ErrorsFollowTheEarlierAnswers) {
  const std::string good = "1\nab\n2\nab\ncd\n";
  const std::string more = repeat("2\nab\ncd\n", 20);
  EXPECT_EQ(contest(good + "2\nab\nc\n" + more),
            "ab\n-\ninput:8: row 2 has 1 letter, but the grid's size is 2");
  for (const char* row : {"c{", "c`", "c1", "é"}) {
    EXPECT_THAT(contest((good + "2\nab\n" + row + "\n").append(more)),
                HasSubstr("ab\n-\ninput:8: expected a letter"));
  }
  EXPECT_THAT(contest(good + "2\nab\n"), HasSubstr("ab\n-\ninput:7: the grid is cut off"));
  EXPECT_THAT(contest(good + "ef\n"), HasSubstr("ab\n-\ninput:6: expected the size"));
  EXPECT_THAT(contest(good + "5000\n"), HasSubstr("4096x4096"));
  EXPECT_THAT(contest("2\nab\n2\nab\ncd\n"), HasSubstr("input:3: expected word 2 of 2"));
  EXPECT_THAT(contest("1\nab\ncd\n2\nab\ncd\n"), HasSubstr("more words than 1"));
  EXPECT_THAT(contest(""), HasSubstr("input:1: expected the number of words"));
}

TEST(Contest, LongStreamAgreesWithTheNaiveSearch) {
  Random random(4);
  const auto letters = [&](int count) {
    std::string text;
    while (count-- > 0) text += random.pick(std::string_view("aabbcdefghuuq"));
    return text;
  };
  Strings words;
  std::string input = "40\n";
  while (words.size() < 40) input += words.emplace_back(letters(1 + random.below(5))) + "\n";
  std::string expected;
  for (int grid = 0; grid < 200; ++grid) {
    const int side = 1 + random.below(9);
    std::string rows;
    for (int row = 0; row < side; ++row) rows += letters(side) + "\n";
    input += std::to_string(side) + "\n" + rows;
    for (const std::string& word : naive::solve(Board::parse(rows), {.min_length = 1}, words))
      expected += word + "\n";
    expected += "-\n";
  }
  EXPECT_EQ(contest(input), expected);
}

TEST(ScoreStream, EchoesEachBoardAsGiven) {
  EXPECT_EQ(scores("cats\r\n\r\nQu I / T E\nxx/xx"), "cats\t2\t2\nQu I / T E\t1\t1\nxx/xx\t0\t0\n");
}

TEST(ScoreStream, TabsBetweenTilesMakeNoColumns) {
  EXPECT_EQ(scores("Qu\tI/T\tE"), "Qu I/T E\t1\t1\n");
}

TEST(ScoreStream, OrderAndErrorsAreTheSameOnAnyThreads) {
  const std::string input =
      repeat("cats\nqite\nxxxx\n", 10'000) + "abcd/abc\n" + repeat("cats\n", 20'000);
  const std::string expected = repeat("cats\t2\t2\nqite\t1\t1\nxxxx\t0\t0\n", 10'000) +
                               "input:30001: row 2 has 3 tiles, but row 1 has 4";
  for (const unsigned threads : {1U, 2U, 7U})
    EXPECT_TRUE(scores(input, threads) == expected) << threads;
}

TEST(ScoreStream, SaysWhereItWasStopped) {
  std::istringstream input("\ncats\n");
  std::ostringstream output;
  const auto unfinished = score_stream(input, output, Dictionary::builtin(), {}, {},
                                       {.control = {.deadline = std::chrono::steady_clock::now()}});
  EXPECT_EQ(unfinished.value_or(Unfinished{}).line, 2);
  EXPECT_EQ(output.str(), "");
}

TEST(ScoreStream, FailedWriteIsAnError) {
  std::istringstream input("cats\n");
  std::ostream broken(nullptr);
  EXPECT_THAT(error_from([&] { score_stream(input, broken, Dictionary::builtin()); }),
              HasSubstr("cannot write"));
}

TEST(ScoreMany, AgreesWithASolverOnAnyThreads) {
  const Dictionary dictionary = Dictionary::from_words(sample_words());
  Solver solver(dictionary);
  Strings texts;
  std::vector<Score> expected;
  for (const Size size : {Size{4, 4}, Size{9, 9}, Size{2, 3}}) {
    generate(dictionary, {}, {.seed = 1, .count = 70, .size = size}, [&](const Board& board) {
      texts.push_back(board.to_string() + (texts.size() % 3 == 0 ? "\r\n" : ""));
      expected.push_back(solver.score(board));
    });
  }
  std::vector<GivenBoard> boards(texts.begin(), texts.end());
  const Board parsed = Board::parse(texts[5]);
  boards[5] = &parsed;
  for (const unsigned threads : {1U, 3U})
    EXPECT_EQ(score_many(boards, dictionary, {}, {}, {.control = {threads}}), expected);
  EXPECT_THAT(score_many({}, dictionary), IsEmpty());

  const std::atomic<bool> cancelled = true;
  EXPECT_THAT(score_many(boards, dictionary, {}, {}, {.control = {.cancel = &cancelled}}),
              IsEmpty());
  boards[200] = "";
  boards[150] = "ab/c";
  EXPECT_EQ(error_from([&] {
              score_many(boards, dictionary, {}, {}, {"boards", {3}});
            }),
            "boards[150]: row 2 has 1 tile, but row 1 has 2");
  boards[7] = "[a:tl]b/cd";
  EXPECT_THAT(error_from([&] { score_many(boards, dictionary); }),
              HasSubstr("input[7]: the board has bonuses"));
}

}  // namespace
}  // namespace boggle::detail
