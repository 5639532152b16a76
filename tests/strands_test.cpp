// Strands, word searches and phrases, as the program gives them.

#include <nlohmann/json.hpp>
#include <set>

#include "support/shell.hpp"

namespace strands {

using nlohmann::json;

const std::string river =
    " --rules strands --cover otter beaver heron salmon dragonfly turtle --seed 1 ";

class Strands : public Shell {};

TEST_F(Strands, AHintGivesNoSpellingAway) {
  const std::string hint = "boggle cover $(boggle generate" + river +
                           "--spangram 'on the rivers') --rules strands --words 7 --hint "
                           "--known 'on the rivers' otter beaver salmon dragonfly turtle";
  const Result text = run(hint);
  EXPECT_THAT(text.out, testing::StartsWith("One word has these 5 tiles"));
  EXPECT_THAT(text.out + text.err, testing::Not(testing::ContainsRegex("[Hh]eron|HERON")));
  const json answer = json::parse(run(hint + " --format json").out);
  EXPECT_TRUE(answer["covers"].empty());
  EXPECT_EQ(answer["hint"]["tiles"].size(), 5);
  EXPECT_TRUE(std::is_sorted(answer["hint"]["tiles"].begin(), answer["hint"]["tiles"].end()));
  EXPECT_THAT(run(hint + " heron").err, HasSubstr("nothing to hint at"));
}

TEST_F(Strands, NoCoverSaysWhy) {
  for (const auto& [options, cause] :
       {std::pair("qz/xe", "no word uses the tile at 1,1"),
        {"pers/latg/sine/ters --words 6", "no set of 6 words"},
        {"pers/latg/sine/ters --known zoo", R"("zoo" has no route)"}}) {
    const Result result = run(std::string("boggle cover --format json ") + options);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr(cause));
    EXPECT_THAT(result.out, HasSubstr(R"("covers":[])"));
  }
}

TEST_F(Strands, AClueChoosesAmongAnagrams) {
  const auto word_for = [&](const std::string& clue) {
    return json::parse(run("boggle cover le/ka --words 1 --format json --clue '" + clue + "'")
                           .out)["covers"][0]["words"][0]["word"];
  };
  EXPECT_EQ(word_for("Spinach and cabbage!"), "kale");
  EXPECT_EQ(word_for("Rivers and ponds"), "lake");
}

TEST_F(Strands, LettersThatDoNotAddUpAreCounted) {
  EXPECT_THAT(run("boggle generate" + river + "--spangram 'on the rivers' --size 7x7").err,
              HasSubstr("48 letters, which is 1 too few for 7x7; they would fill 8x6"));
  const Result result = run("boggle generate" + river + "--spangram riverside --size 6x6");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.err,
      HasSubstr("10 too many for 6x6; they would fill 23x2; with 2 more they would fill 8x6"));
  EXPECT_THAT(run("boggle generate --cover wolf flow").err,
              HasSubstr(R"("flow" is "wolf" backwards)"));
  EXPECT_THAT(run("boggle generate --cover cat Cat").err, HasSubstr("given twice"));
}

TEST_F(Strands, APhraseKeepsItsSpellingOnASheet) {
  write("words.txt", "Animals:\npolar bear\notter\nSt. Bernard\n");
  const std::string sheet =
      run("boggle generate --straight --spread words.txt --seed 1 --format html").out;
  EXPECT_THAT(sheet, testing::ContainsRegex("class=\"bank\".*polar bear.*St. Bernard.*Answers"));
  EXPECT_EQ(run("boggle generate --straight --spread words.txt --seed 1 --format html | grep -o "
                "'rx=\"36\"' | wc -l")
                .out,
            "3\n");
  const auto has_phrase = [&](const std::string& list, const std::string& options) {
    write("all.txt", list);
    const Result result =
        run("boggle generate --straight --spread all.txt --seed 1 --format jsonl " + options);
    EXPECT_THAT(options + result.err, HasSubstr("--list-format"));
    return result.out.find(R"("word":"sea lion)") != std::string::npos;
  };
  EXPECT_TRUE(has_phrase("polar bear\nsea lion\n", ""));
  EXPECT_FALSE(has_phrase("polar bear\nsea lion\n", "--list-format plain"));
  EXPECT_FALSE(has_phrase("big bad wolf\nsea lion cub\n", ""));
  EXPECT_TRUE(has_phrase("big bad wolf\nsea lion cub\n", "--list-format table"));
}

TEST_F(Strands, OlderRulesStillTakeWordsSideBySideApart) {
  write("two.txt", "cat dog\nbird fish\nLearn these by Friday.\nowl\n");
  EXPECT_THAT(run("boggle generate --spread two.txt --seed 1").err, HasSubstr("Learn these"));
  write("two.txt", "cat dog\nbird fish\n");
  EXPECT_THAT(run("boggle generate --spread two.txt --seed 1 --format jsonl").out,
              HasSubstr(R"({"word":"fish","path")"));
  EXPECT_THAT(run("boggle generate --cover wolf lion fish bird --straight --format html").out,
              HasSubstr("straight line"));
}

TEST_F(Strands, AnyWordIsRuledOnTheBoardAlone) {
  const std::string check = "boggle check pers/latg/sine/ters --any-word ";
  EXPECT_EQ(run(check + "--word \"L'Astr\" 'Re Ta'").status, 1);
  EXPECT_EQ(run(check + "--word \"L'Ast\" 'Re Ta' pe").status, 0);
  EXPECT_THAT(run(check + "--path 1,1 2,1 3,1 4,1").out, HasSubstr("plst  ok, 1 point"));
  EXPECT_THAT(run(check + "--player A=<(echo plst pat) B=<(echo pat)").out,
              HasSubstr("Winner: A, with 1 point"));
  EXPECT_THAT(run("boggle prove --size 2 --straight").err, HasSubstr("cannot take --straight"));
}

// The constants were tuned on the other half.
TEST_F(Reference, MostRealStrandsGetTheirOwnAnswerFirst) {
  std::ifstream file(SOURCE_DIR "/data/packs/en-associations.bin", std::ios::binary);
  boggle::CoverOptions options{.associations = boggle::Associations::read(file, "associations")};
  boggle::Solver solver(boggle::Dictionary::builtin(), boggle::Rules::named("strands"));
  const json puzzles = json::parse(contents_of(folder / "data/strands.json"))["cases"];
  int right = 0;
  for (std::size_t i = 1; i < 40; i += 2) {
    std::set<std::string> words = puzzles[i]["theme_words"];
    words.insert(puzzles[i]["spangram"].get<std::string>());
    options.words = words.size();
    const auto board = boggle::Board::from_rows(puzzles[i]["rows"], solver.rules().board_options());
    for (const boggle::Cover& cover : find_covers(solver, board, options).best) {
      for (const boggle::CoverWord& word : cover.words) words.erase(word.text);
    }
    right += words.empty() ? 1 : 0;
  }
  EXPECT_GE(right, 14);
}

}  // namespace strands
