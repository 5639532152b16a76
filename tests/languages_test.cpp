// The packs that come with the program, its definitions, and the rest of a game in each language.

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace {

using Languages = Shell;

struct Sample {
  std::string code;
  std::string board;
  std::string basic_word;
  std::string rude_word;
  std::string on_a_sheet;
};

const std::vector<Sample> samples = {
    {"fr", "mang/xxre/xxxx/xxxx", "manger", "salopes", "Trouve des mots de 3 lettres"},
    {"de", "kind/xxre/xxxx/xxxx", "Kinder", "gefickt", "mindestens 3 Buchstaben"},
    {"es", "niño/xxxs/xxxx/xxxx", "niños", "putas", "de 3 letras o más"},
    {"it", "bamb/xini/xxxx/xxxx", "bambini", "stronzi", "almeno 3 lettere"},
    {"nl", "huiz/xxne/xxxx/xxxx", "huizen", "hoeren", "van 3 letters of meer"},
    {"pt", "livr/xxso/xxxx/xxxx", "livros", "putas", "de 3 letras ou mais"},
    {"pl", "dzie/xxic/xxxx/xxxx", "dzieci", "kurwami", "co najmniej 3 litery"},
    {"ru", "книг/ъъъи/ъъъъ/ъъъъ", "книги", "хуями", "не короче 3 букв"}};

TEST_F(Languages, EachPackHasEasyWordsAndKnowsItsRudeOnes) {
  for (const Sample& sample : samples) {
    SCOPED_TRACE(sample.code);
    const Result solved =
        run("boggle solve " + sample.board +
            " --vocabulary basic --clean --format json --language " + sample.code);
    EXPECT_EQ(solved.err, "");
    const auto words = nlohmann::json::parse(solved.out)["words"];
    const auto word = std::find_if(words.begin(), words.end(), [&](const auto& own) {
      return own["word"] == sample.basic_word;
    });
    ASSERT_NE(word, words.end());
    EXPECT_LE((*word)["grade"], 3);
    EXPECT_THAT(contents_of(SOURCE_DIR "/data/packs/" + sample.code + "-1.pack"),
                HasSubstr("\n" + sample.rude_word + "\n"));
  }
}

TEST_F(Languages, ItsOwnDiceGiveMoreWordsThanTheDefault) {
  const Strings dice = split("french german spanish italian dutch-rich portuguese polish russian");
  for (std::size_t i = 0; i < dice.size(); ++i) {
    if (samples[i].code == "pl" || samples[i].code == "ru") continue;  // They are slow to unpack.
    const auto mean = [&](const std::string& option) -> double {
      std::string stats =
          "boggle stats --count 1000 --seed 1 --vocabulary common --format json --language ";
      return nlohmann::json::parse(
          run(stats.append(samples[i].code).append(option)).out)["words"]["mean"];
    };
    EXPECT_GT(mean(" --dice " + dice[i]), mean("")) << dice[i];
  }
}

TEST_F(Languages, ASheetIsInItsLanguage) {
  write("list", "abc\n");
  for (const Sample& sample : samples) {
    const std::string html =
        run("boggle generate --seed 1 --dict list --format html --language " + sample.code).out;
    EXPECT_THAT(html,
                testing::AllOf(HasSubstr("lang=\"" + sample.code), HasSubstr(sample.on_a_sheet),
                               testing::Not(HasSubstr("Word puzzle"))));
  }
  const auto in_polish = [&](int least) {
    return run("boggle generate --seed 1 --dict list --format html --language pl --min-length " +
               std::to_string(least))
        .out;
  };
  EXPECT_THAT(in_polish(1), HasSubstr("1 literę."));
  EXPECT_THAT(in_polish(12), HasSubstr("12 liter."));
  EXPECT_THAT(in_polish(22), HasSubstr("22 litery."));
}

TEST_F(Languages, APackByNameSetsTheLanguageAndAnEditionIsTold) {
  write("list", "étex\n");
  EXPECT_EQ(
      run("boggle solve et/ex --dict list --dict builtin:fr:1 --vocabulary basic --format words")
          .out,
      "été\nétex\n");
  EXPECT_EQ(run("boggle generate --language fr --seed 1 --min-words 9").err,
            "boggle: using --dict builtin:fr:1\n");
  EXPECT_EQ(run("boggle score --language fr --dict builtin:2 <<<te/as").out,
            run("boggle score <<<te/as").out);
  EXPECT_THAT(run("boggle solve abcd --dict builtin:fr --language en").err,
              HasSubstr("is fr, not en"));
  EXPECT_THAT(run("boggle solve abcd --dict builtin:fr:2").err, HasSubstr("no such edition"));
  EXPECT_THAT(run("boggle solve abcd --dict builtin:sv").err, HasSubstr("de, es, fr"));
}

TEST_F(Languages, KeptAccentsAreTilesOfTheirOwn) {
  write("list", "Größe\n");
  const std::string solve = "boggle solve --dict list --language de --format words ";
  EXPECT_EQ(run(solve + "größe/ --keep-accents").out, "Größe\n");
  EXPECT_EQ(run(solve + "groesse/ --keep-accents").out, "");
  EXPECT_EQ(run(solve + "groesse/").out, "Größe\n");
}

TEST_F(Languages, TilesHaveTheirLanguagesValues) {
  write("list", "kiwi\nété\n");
  const std::string score = "boggle score --dict list --values scrabble --language ";
  EXPECT_EQ(run(score + "fr <<<ki/wi").out, "ki/wi\t22\t1\n");
  EXPECT_EQ(run(score + "pl <<<ki/wi").out, "ki/wi\t5\t1\n");
  EXPECT_EQ(run(score + "fr --keep-accents <<<ét/éx").out, "ét/éx\t3\t1\n");
  EXPECT_THAT(run("boggle score --dict list --language fr --rules ruzzle <<<ki/wi").err,
              HasSubstr("using --values scrabble"));
  EXPECT_EQ(run(score + "sv <<<ki/wi").status, 2);
}

TEST_F(Languages, PackNeverReplacesAListAndItsFaultsAreNamed) {
  write("list", "tea\nsea\n");
  EXPECT_THAT(run("boggle pack --dict list --output list").err, HasSubstr("was not replaced"));
  EXPECT_EQ(run("for again in 1 2; do boggle pack --dict list --output own || exit; done\n"
                "cat list; boggle solve te/as --dict own --format words")
                .out,
            "tea\nsea\nsea\ntea\n");
  EXPECT_THAT(run("head -c 40 own >cut; boggle solve te/as --dict cut").err,
              HasSubstr("cut: the pack is cut off"));
  EXPECT_THAT(run("boggle solve te/as --exclude own").err, HasSubstr("only as --dict"));
  EXPECT_THAT(run("boggle pack --dict list --output no/such").err, HasSubstr("cannot be written"));
}

TEST_F(Languages, DefineGivesTheBaseWordsSenses) {
  const Result result = run("boggle define Geese the zzzq aardvark zymurgy --format json");
  EXPECT_EQ(result.status, 1);
  const auto words = nlohmann::json::parse(result.out)["words"];
  EXPECT_EQ(words[0]["word"], "Geese");
  EXPECT_EQ(words[0]["base"], "goose");
  EXPECT_THAT(words[0]["definitions"][0].get<std::string>(), HasSubstr("bird"));
  EXPECT_EQ(words[1]["base"], "the");
  EXPECT_EQ(words[2], nlohmann::json::parse(R"({"word":"zzzq","base":null,"definitions":[]})"));
  EXPECT_EQ(words[3]["base"], "aardvark");
  EXPECT_EQ(words[4]["base"], "zymurgy");
  EXPECT_EQ(run("boggle define cats").status, 0);
  EXPECT_THAT(run("boggle define chat --language fr").err, HasSubstr("fr.wiktionary.org"));
}

}  // namespace
