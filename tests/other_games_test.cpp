// Letter values, bonuses, hints and traced paths, as the program's users meet them.

#include <map>
#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace boggle {
namespace {

using nlohmann::json;
using Prices = std::map<std::string, Points>;

class OtherGames : public Shell {
 protected:
  Prices prices(const std::string& options, const std::string& board,
                const std::string& words) const {
    write("list", words);
    write("board", board);
    const Result result = run("boggle solve --file board --dict list --format json " + options);
    EXPECT_EQ(result.status, 0) << result.err;
    Prices found;
    for (const json& word : json::parse(result.out, nullptr, false).value("words", json::array()))
      found[word["word"]] = word["points"];
    return found;
  }

  json answer(const std::string& script) const {
    return json::parse(run(script + " --format json").out);
  }

  void expect_error(const std::string& script, const std::string& message) const {
    const Result result = run(script);
    EXPECT_EQ(result.status, 2) << script;
    EXPECT_THAT(result.err, HasSubstr(message)) << script;
  }
};

TEST_F(OtherGames, Ruzzle) {
  for (const std::string board : {"C:dw A\nT:tl S", "Cdw A\nTtl S", "C A\nT S\n\n2 -\nT -",
                                  "[c:2w]a/[t:3l]s", "ca\nts\n\ndw .\n3l ."}) {
    EXPECT_EQ(prices("--rules ruzzle", board, "at\ncat\ncats"),
              (Prices{{"at", 4}, {"cat", 16}, {"cats", 18}}))
        << board;
  }
  EXPECT_EQ(prices("--rules ruzzle", "S T:dl O\n. E:dw N", "stone"), (Prices{{"stone", 17}}));
  EXPECT_EQ(prices("--rules ruzzle", "T E\nT:tw A:dl", "tea"), (Prices{{"tea", 12}}));
  EXPECT_EQ(answer("boggle solve --file board --dict list --rules ruzzle")["words"][0]["path"][0],
            json::parse("[1,0]"));
  EXPECT_EQ(prices("--rules ruzzle", "[qu:10:dw]?/[t:5]q", "quit\nqi"),
            (Prices{{"quit", 30}, {"qi", 10}}));
}

TEST_F(OtherGames, Wordament) {
  EXPECT_EQ(prices("--rules wordament", "RE- A\n-ING D", "read\nreading\nding\ndare"),
            (Prices{{"read", 13}, {"reading", 52}, {"ding", 16}}));
  EXPECT_EQ(prices("--rules wordament", "P/N A\nT X", "pat\ntan\nnap"),
            (Prices{{"pat", 24}, {"tan", 24}}));
  EXPECT_EQ(prices("--rules wordament", "sto/.en", "stone"), (Prices{{"stone", 13}}));
}

TEST_F(OtherGames, Squaredle) {
  EXPECT_EQ(prices("--rules squaredle", "qa/di", "qadi\naid"), (Prices{{"qadi", 5}}));
  const Rules rules = Rules::named("squaredle");
  EXPECT_EQ(rules.points_for(16), 100);
  EXPECT_EQ(rules.points_for(17), 120);
  EXPECT_EQ(rules.points_for(30), 406);
}

TEST_F(OtherGames, ValuesOfOnesOwn) {
  write("values", "c 3\na 1\nT 2\n");
  EXPECT_EQ(prices("--values values", "C:dw A\nT S", "cats"), (Prices{{"cats", 12}}));
  EXPECT_EQ(prices("--rules ruzzle --values c=10", "ca/ts", "cats"), (Prices{{"cats", 13}}));
  EXPECT_EQ(prices("--language ru --values К=2,о=1,т=1", "к:tw о/т я", "кот"),
            (Prices{{"кот", 12}}));
  expect_error("boggle solve ca/ts --values c=1 --points 1,2", "--points");
  write("values", "letter,value\na,n/a\nc,1\n");
  expect_error("boggle solve ca/ts --values values", "values:2");
  expect_error("boggle solve ca/ts --values c=x", "has no value");
  expect_error("boggle solve '[c:dw]a/ts'", "--rules ruzzle");
  expect_error("boggle solve ca/ts --dict list --rules ruzzle --language sv", "--values");
}

TEST_F(OtherGames, ALikelyMistakeGetsANotice) {
  EXPECT_THAT(run("boggle solve 'Cdw A / Ttl S'").err, HasSubstr("--rules ruzzle"));
  EXPECT_THAT(run("boggle solve qa/di --rules word-hunt").err, HasSubstr("--plain-q"));
  EXPECT_EQ(prices("--rules word-hunt --plain-q", "qa/di", "qadi"), (Prices{{"qadi", 400}}));
}

TEST_F(OtherGames, PointsNeverOverflow) {
  write("list", repeat("a", 64));
  write("board", repeat(repeat("[a:tw]", 8) + "/", 8));
  for (const std::string command : {"solve --file board", "score board"})
    expect_error("boggle " + command + " --dict list --rules ruzzle", "points");
  expect_error("boggle stats board --dict list --rules ruzzle", "board:1: ");
}

TEST(OtherGamesInTheLibrary, PrintedBoardsReadBack) {
  for (const std::string name : {"classic", "ruzzle"}) {
    const BoardOptions options = Rules::named(name).board_options();
    for (const std::string text :
         {"[re-][-ing]/[a|e]?", "[qu][q]/[t:tl][a:5]", "[qu:10:dw][?:tw]/.[p|n:dl]",
          "[ttl][cdw]/[a-:3][-s:dw]", "[a:dw]/", "[-s][a-]/"}) {
      const Board board = Board::parse(text, options);
      EXPECT_EQ(Board::parse(board.to_string(), options), board) << text;
      std::string labels;
      for (int row = 0; row < board.size().rows; ++row, labels += "/") {
        for (int column = 0; column < board.size().columns; ++column)
          labels += board.label({row, column}) + " ";
      }
      EXPECT_EQ(Board::parse(labels, options), board) << labels;
    }
  }
}

TEST(OtherGamesInTheLibrary, Prefixes) {
  const auto dictionary = Dictionary::from_words({"oath", "pea", "café"});
  for (const std::string prefix : {"", "oa", "OATH", "p", "cafe"})
    EXPECT_TRUE(dictionary.has_prefix(prefix)) << prefix;
  for (const std::string prefix : {"oats", "oaths", "a", "z", "p3"})
    EXPECT_FALSE(dictionary.has_prefix(prefix)) << prefix;
}

TEST_F(OtherGames, HintsAndAllPaths) {
  write("list", "tea");
  const json both = answer("boggle solve te/ta --dict list --tiles --all-paths");
  EXPECT_EQ(both["starts"], json::parse("[[1,0],[1,0]]"));
  EXPECT_EQ(both["uses"], json::parse("[[1,1],[1,1]]"));
  EXPECT_EQ(both["words"][0]["paths"].size(), 2);
  EXPECT_EQ(both["words"][0]["more_paths"], false);
  EXPECT_EQ(
      answer("boggle solve te/ta --dict list --all-paths --max-paths 1")["words"][0]["more_paths"],
      true);
}

TEST_F(OtherGames, TracedPaths) {
  write("list", "tea\nten\ntee\nzea");
  const std::string check = "boggle check 'T E X / T:tw A:dl ?' --rules ruzzle --dict list --path ";
  const auto ruling = [&](const std::string& path) {
    const json word = answer(check + path)["words"][0];
    return std::tuple<std::string, std::string, int>(word["word"], word["verdict"], word["points"]);
  };
  EXPECT_EQ(ruling("1,1 1,2 2,2"), std::tuple("tea", "ok", 4));
  EXPECT_EQ(ruling("2,1 1,2 2,2"), std::tuple("tea", "ok", 12));
  EXPECT_EQ(ruling("1,1 1,2 2,3"), std::tuple("tea", "ok", 2));
  EXPECT_EQ(ruling("1,1 1,2 1,3"), std::tuple("tex", "not-in-dictionary", 0));
  EXPECT_EQ(run(check + "1,1 1,2 2,2").status, 0);
  for (const std::string path : {"1,1 1,3", "1,1 1,2 1,1", "2,2 3,2", "0,1 1,1"}) {
    EXPECT_EQ(std::get<1>(ruling(path)), "not-a-path") << path;
    EXPECT_EQ(run(check + path).status, 1);
  }
}

TEST_F(OtherGames, Streams) {
  write("list", "cat\ncats");
  write("boards", "ca/ts\nC:dw,A/T,X\n");
  const std::string options = " --rules ruzzle --dict list < boards";
  EXPECT_EQ(run("boggle score --format csv" + options).out,
            "board,points,word_count\nca/ts,13,2\n\"C:dw,A/T,X\",12,1\n");
  EXPECT_EQ(run("boggle score --format jsonl" + options + " | head -1").out,
            "{\"board\":\"ca/ts\",\"points\":13,\"word_count\":2}\n");
  std::istringstream lines(run("boggle solve --format jsonl --tiles" + options).out);
  for (const std::string board : {"ca/ts", "C:dw,A/T,X"}) {
    std::string line;
    ASSERT_TRUE(std::getline(lines, line));
    EXPECT_EQ(json::parse(line),
              answer("boggle solve --tiles --rules ruzzle --dict list " + board));
  }
  const std::string many =
      "boggle generate --seed 1 --count 3000 | boggle solve --format jsonl --threads ";
  EXPECT_EQ(run(many + "1 | cksum").out, run(many + "3 | cksum").out);
  EXPECT_EQ(run(many + "2 | wc -l").out, "3000\n");
}

TEST_F(OtherGames, MakingBoards) {
  write("list", "zap\ntea\neat\nate");
  const std::string best =
      run("boggle optimize --dict list --rules ruzzle --template '[?:tl]??/' --seed 1").out;
  EXPECT_EQ(best, "[z:tl]ap/\t35\t1\n");
  write("boards", run("boggle generate --rules ruzzle --seed 1 --count 40 --min-points 1500").out);
  EXPECT_EQ(run("boggle score --rules ruzzle boards | awk '$2 >= 1500' | wc -l").out, "40\n");
  const std::string rolls = run("boggle generate --plain-q --seed 1 --count 100").out;
  EXPECT_THAT(rolls, HasSubstr("[qu]"));
  EXPECT_EQ(run("boggle generate --plain-q --seed 1 --count 100 | sed 's/.qu./q/'").out,
            run("boggle generate --seed 1 --count 100").out);
}

}  // namespace
}  // namespace boggle
