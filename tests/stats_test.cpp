#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>

#include "support/shell.hpp"

namespace boggle {
namespace {

void expect_describes(const Distribution& distribution, std::vector<std::int64_t> values) {
  std::sort(values.begin(), values.end());
  ASSERT_EQ(values.size(), 1000);
  EXPECT_EQ(distribution.min, values.front());
  EXPECT_EQ(distribution.max, values.back());
  EXPECT_DOUBLE_EQ(distribution.mean, std::accumulate(values.begin(), values.end(), 0.0) / 1000);
  EXPECT_DOUBLE_EQ(distribution.median(), static_cast<double>(values[499] + values[500]) / 2);
  EXPECT_EQ(distribution.percentile(1), values[9]);
  EXPECT_EQ(distribution.percentile(90), values[899]);
  std::uint64_t boards = 0;
  for (const Distribution::Bin& bin : distribution.histogram()) {
    EXPECT_EQ(bin.boards, std::count_if(values.begin(), values.end(), [&](std::int64_t value) {
                return value >= bin.from && value <= bin.to;
              }));
    boards += bin.boards;
  }
  EXPECT_EQ(boards, values.size());
}

TEST(Stats, AgreeWithSolvingEachBoard) {
  const Dictionary dictionary = Dictionary::from_words(sample_words());
  for (const std::string name : {"big", "word-hunt", "ruzzle"}) {
    const Rules rules = Rules::named(name);
    Solver solver(dictionary, rules);
    std::vector<std::int64_t> points;
    std::vector<std::int64_t> words;
    std::map<std::string, std::uint64_t> boards_by_word;
    std::vector<Board> boards;
    std::string lines;
    generate(dictionary, rules, {.seed = 5, .count = 1000, .repeats = true},
             [&](const Board& board) {
               const Solution solution = solver.solve(board, {.paths = false});
               points.push_back(solution.points);
               words.push_back(std::ssize(solution.words));
               for (const Word& word : solution.words) ++boards_by_word[word.text];
               boards.push_back(board);
               lines += board.to_string() + '\n';
             });
    std::istringstream file(lines);
    std::vector<GivenBoard> given(boards.size());
    for (std::size_t i = 0; i < boards.size(); ++i) given[i] = &boards[i];
    for (const Statistics& statistics :
         {describe_rolls(dictionary, rules, {.seed = 5, .count = 1000}),
          describe_boards(file, dictionary, rules),
          describe_boards(given, dictionary, rules, {}, {.control = {3}})}) {
      EXPECT_EQ(statistics.boards, 1000);
      expect_describes(statistics.points, points);
      expect_describes(statistics.words, words);
      const auto best =
          static_cast<std::size_t>(std::max_element(points.begin(), points.end()) - points.begin());
      EXPECT_EQ(statistics.best.value_or(ScoredBoard()).board, boards[best]);
      std::map<std::string, std::uint64_t> counted;
      for (const auto& [word, count] : statistics.likeliest) counted[word] = count;
      EXPECT_EQ(counted, boards_by_word);
      EXPECT_TRUE(std::is_sorted(statistics.likeliest.begin(), statistics.likeliest.end(),
                                 [](const auto& a, const auto& b) { return a.boards > b.boards; }));
    }
  }
}

TEST(Stats, StoppedWorkIsMarked) {
  const Statistics statistics = describe_rolls(Dictionary::builtin(), {}, {.count = 1ULL << 60},
                                               {.deadline = std::chrono::steady_clock::now()});
  EXPECT_FALSE(statistics.complete);
  EXPECT_EQ(statistics.boards, 0);
}

TEST(Stats, AnItemIsALineOfAFileOrAWholeBoard) {
  const Dictionary dictionary = Dictionary::from_words({"cat", "cats"});
  Strings notices;
  const StreamOptions options{.name = "boards",
                              .on_notice = [&](const auto& text) { notices.push_back(text); }};
  std::vector<GivenBoard> items = {"board,points,words", "",           "# my boards", " \r\n",
                                   "ca/ts\t2\t2\n",      "c a\nt x\n", "xxxx"};
  std::uint64_t done = 0;
  const Statistics statistics = describe_boards(items, dictionary, {}, {}, options,
                                                [&](auto boards, auto) { done = boards; });
  EXPECT_EQ(statistics.boards, 3);
  EXPECT_EQ(done, 3);
  EXPECT_EQ(statistics.points.mean, 1);
  EXPECT_THAT(notices, ElementsAre(HasSubstr("boards[0]: skipped the heading"),
                                   HasSubstr("boards[2]: skipped the comment")));
  items.emplace_back("ab/c");
  EXPECT_EQ(error_from([&] { describe_boards(items, dictionary, {}, {}, options); }),
            "boards[7]: row 2 has 1 tile, but row 1 has 2");
  EXPECT_EQ(describe_boards({}, dictionary).boards, 0);
}

using StatsCommand = Shell;

TEST_F(StatsCommand, TooManyPointsNameTheirLineEvenBeforeALaterMistake) {
  write("list", repeat("a", 40));
  const std::string overflowing = "ca/ts\n" + repeat(repeat("[a:tw]", 8) + "/", 5) + "\n";
  for (const char* later : {"", "ca/ts\n", "ca/t\n"}) {
    write("boards", overflowing + later);
    EXPECT_THAT(run("boggle stats boards --dict list --rules ruzzle").err,
                HasSubstr("boards:2: the points pass the limit"));
  }
}

TEST_F(StatsCommand, ThreadsLeaveNoMark) {
  const std::string options = " --format json --top 0 --threads ";
  const std::string expected =
      run("boggle stats --count 20000 --size 2x3 --seed x" + options + "1").out;
  EXPECT_EQ(nlohmann::json::parse(expected)["boards"], 20000);
  EXPECT_EQ(run("boggle stats --count 20000 --size 2x3 --seed x" + options + "3").out, expected);
  EXPECT_EQ(run("boggle generate --repeats --count 20000 --size 2x3 --seed x | boggle stats" +
                options + "3")
                .out,
            expected);
}

TEST_F(StatsCommand, EachPartOfTheJsonStartsALine) {
  EXPECT_EQ(run("boggle stats --count 3 --seed 1 --top 1 --format json | cut -d: -f1").out,
            "{\"boards\"\n\"points\"\n\"words\"\n\"best\"\n{\"word\"\n");
}

TEST_F(StatsCommand, EdgesAndMistakes) {
  write("list", "cat\ncats");
  const auto answer = nlohmann::json::parse(
      run(R"(printf 'ca/ts\nxx/xx\nca/tx\nxx/xx' | boggle stats --dict list --format json --top 1)")
          .out);
  EXPECT_EQ(answer["points"]["median"], 0.5);
  EXPECT_EQ(answer["best"]["board"], "ca/ts");
  EXPECT_EQ(answer["likeliest"], nlohmann::json::parse(R"([{"word":"cat","boards":2}])"));
  EXPECT_EQ(run("boggle stats").out, "0 boards\n");
  EXPECT_THAT(run("printf 'ca/ts\\nca/t' | boggle stats").err, HasSubstr(":2"));
  EXPECT_THAT(run("boggle stats --dice big").err, HasSubstr("--count"));
}

TEST_F(Reference, AnAverageRoll) {
  const Dictionary dictionary = list("enable2k.txt");
  const Statistics modern = describe_rolls(dictionary, {}, {.count = 100'000});
  EXPECT_NEAR(modern.points.mean, 141, 1.5);
  EXPECT_NEAR(modern.points.median(), 120, 2);
  EXPECT_NEAR(describe_rolls(dictionary, {}, {.count = 100'000, .dice = Dice::named("original")})
                  .points.mean,
              125, 1.5);
}

}  // namespace
}  // namespace boggle
