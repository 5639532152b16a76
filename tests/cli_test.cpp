#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace {

using nlohmann::json;
using testing::Not;

class Cli : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("list", "quit\nquite\nqit\ntie\ncat\ncats\n");
  }

  void expect_error(const std::string& script, const std::string& message) const {
    const Result result = run(script);
    EXPECT_EQ(result.status, 2) << script;
    EXPECT_THAT(result.err, HasSubstr(message)) << script;
  }
};

TEST_F(Cli, BareProgramReadsTheContestFormat) {
  EXPECT_EQ(run("boggle < examples/contest.txt").out, "april\nquilt\n-\npurple\n-\n");
  EXPECT_EQ(run("iconv -t UTF-16 examples/contest.txt | boggle contest -").out,
            "april\nquilt\n-\npurple\n-\n");
}

TEST_F(Cli, SolveJson) {
  const json answer = json::parse(run("boggle solve 'Qu I / T E' --dict list --format json").out);
  EXPECT_EQ(answer["board"], json::parse(R"([["qu","i"],["t","e"]])"));
  EXPECT_EQ(answer["points"], 4);
  EXPECT_EQ(answer["word_count"], 3);
  EXPECT_EQ(answer["words"][0],
            json::parse(R"({"word":"quit","points":1,"length":4,"path":[[0,0],[0,1],[1,0]]})"));
  EXPECT_EQ(json::parse(run("boggle solve ca/ts --format json").out)["words"][0]["common"], true);
}

TEST_F(Cli, BoardAsArgumentsOrFile) {
  for (const std::string board : {"qi te", "Qu I / T E", "Qu I T E", "--size 2x2 Qu I T E",
                                  "--file <(echo qi/te)", "< <(echo qite)"}) {
    EXPECT_EQ(run("boggle solve --dict list --format words " + board).out, "quit\nquite\ntie\n")
        << board;
  }
  EXPECT_EQ(run("boggle solve --dict list --format words c a t s x x x x x").out, "cat\n");
  EXPECT_EQ(run("boggle solve --dict list --format words '[q]u/i[t]'").out, "qit\nquit\n");
  EXPECT_EQ(run("boggle solve -ca- --dict list --format words -ts-").out, "cat\ncats\n");
  EXPECT_THAT(run("boggle solve c a t").err, HasSubstr("each is taken as a row"));
}

TEST_F(Cli, JsonHasEachKindOfTile) {
  const Result result =
      run("boggle solve 'ab[th]?/q.[a:dw]c/[q]жz[-s]' --language none --plain-q --values <(echo a "
          "1) --dict list --format json");
  EXPECT_EQ(json::parse(result.out)["board"],
            json::parse(R"([["a","b","th","?"],["q",".","a:dw","c"],["q","ж","z","-s"]])"));
}

// The sums are those of 29874e9. On the first board, another of a word's best paths may be given.
TEST_F(Cli, WildcardsWithBonusesScoreAsEver) {
  const std::string solve = "awk 'NR % 25 == 0' " SOURCE_DIR
                            "/tests/releases/3efca51/words.txt >few\n"
                            "boggle solve --rules wordament --dict few --format json ";
  EXPECT_EQ(
      run(solve + "'[?:tw]e??/?[?:dl]s?/t??[a:dw]/??[?:tl]?' | sed 's/,\"path.*//' | cksum").out,
      "3311730574 29412\n");
  EXPECT_EQ(
      run(solve + "'??[qu]?[?:dw]/[a|e]??[th]?/?[re-]?[-s]?/n??[?:tw]?/?[?:tl]??i' | cksum").out,
      "3426492902 67049\n");
}

TEST_F(Cli, SortTopAndThrough) {
  const std::string solve = "boggle solve --dict list --format words ";
  EXPECT_EQ(run(solve + "qi/te --sort length").out, "quite\nquit\ntie\n");
  EXPECT_EQ(run(solve + "qi/te --top 1").out, "quite\n");
  EXPECT_EQ(run(solve + "qi/te --through 2,2").out, "quite\ntie\n");
  const Result none = run(solve + "xx/xx --top 30");
  EXPECT_EQ(none.out, "");
  EXPECT_EQ(none.status, 0);
}

TEST_F(Cli, RulesOptions) {
  EXPECT_EQ(run("echo qi/te | boggle score --dict list --min-length 4 --points 10,20").out,
            "qi/te\t30\t2\n");
  EXPECT_EQ(run("echo qi/te | boggle score --dict list --no-diagonals").out, "qi/te\t0\t0\n");
  EXPECT_EQ(run("echo tsca | boggle score --dict list --size 1x4 --wrap").out, "tsca\t2\t2\n");
}

TEST_F(Cli, TextFitsTheTerminalAndAlignsWideLetters) {
  const auto widest_line = [&](int columns) {
    const Result result =
        run("COLUMNS=" + std::to_string(columns) + " boggle solve perslatgsineters");
    EXPECT_THAT(result.out, HasSubstr("plates"));
    std::istringstream lines(result.out);
    int widest = 0;
    for (std::string line; std::getline(lines, line);)
      widest = std::max(widest, boggle::display_width(line));
    return widest;
  };
  EXPECT_THAT(widest_line(40), testing::AllOf(testing::Gt(30), testing::Le(40)));
  EXPECT_THAT(widest_line(100), testing::AllOf(testing::Gt(90), testing::Le(100)));
  EXPECT_THAT(run("boggle solve 語a/bc --dict list").out, HasSubstr("  語 A\n  B  C\n"));
}

TEST_F(Cli, Check) {
  EXPECT_EQ(run("boggle check ca/ts --dict list --word cat cats").status, 0);
  const Result refused = run("boggle check --word cat --word tie --format json --dict list ca/ts");
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(json::parse(refused.out)["words"][1]["verdict"], "not-on-board");

  write("north", "CAT\n\x1b[2J\u009b\n");
  const Result game = run("boggle check ca/ts --dict list --player North=north --format json");
  EXPECT_EQ(json::parse(game.out)["players"][0]["words"][1]["word"], "\x1b[2J\u009b");
  EXPECT_EQ(json::parse(game.out)["missed"][0]["word"], "cats");
  const std::string shown = game.out + run("boggle check ca/ts --player North=north").out;
  EXPECT_THAT(shown, Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\u009b"))));
}

TEST_F(Cli, BadUsageAndInput) {
  expect_error("boggle frob", "expected a command");
  expect_error("boggle solve abcd --frob", "--frob");
  expect_error("boggle solve abcd --top -1", "--top: expected a whole number");
  expect_error("boggle solve abcd --rules x", "classic, big, super-big");
  expect_error("boggle solve abcde", "--size");
  expect_error("echo abcde | boggle score", "--size");
  expect_error("boggle generate --dice <(echo abc abc)", "--size");
  expect_error("boggle generate --dice x", "modern, original");
  expect_error("boggle solve abcd --dict nothing", "nothing: cannot be opened");
  expect_error("boggle solve --file examples", "folder");
  expect_error("boggle score \"$(which bash)\"", "binary");
  expect_error("boggle solve --file /dev/zero", "binary");
  expect_error("boggle check abcd", "--word");
  expect_error("boggle solve abcd > /dev/full", "cannot write");
  expect_error("printf 'abcd\\nabcd/abc' > boards.txt; boggle score boards.txt",
               "boggle: boards.txt:2: row 2 has 3 tiles, but row 1 has 4\n");
}

TEST_F(Cli, ClosedPipeIsQuiet) {
  const Result result = run("yes cats 2>/dev/null | boggle score --dict list | head -1");
  EXPECT_EQ(result.out, "cats\t2\t2\n");
  EXPECT_EQ(result.err, "");
}

TEST_F(Cli, AClosedPipeLeavesTheExitStatus) {
  // The pipe has lost its reader before the program starts.
  const std::string closed = "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; rm pipe; boggle >&4 ";
  EXPECT_EQ(run(closed + "check te/as --word tea").status, 0);
  EXPECT_EQ(run(closed + "check te/as --word zzz").status, 1);
  EXPECT_EQ(run(closed + "optimize --dict list --size 2x2 --target 99").status, 1);
  EXPECT_EQ(run(closed + "stats --count 1000000000000 --timeout 0.01").status, 3);
}

TEST_F(Cli, OtherLanguagesHaveTheTypesOfTodaysFields) {
  for (const std::string file : {"python/boggle/_requests.py", "npm/src/requests.ts"}) {
    EXPECT_EQ(contents_of(SOURCE_DIR "/bindings/" + file),
              contents_of(PROGRAM_DIR "/cli" + file.substr(file.rfind('/'))))
        << "run scripts/types";
  }
}

TEST_F(Cli, StreamsAnswerWhileTheInputStaysOpen) {
  const std::string talk =
      "ask() { printf \"$1\" >&${COPROC[1]}; read -r line <&${COPROC[0]}; echo \"$line\"; }\n";
  EXPECT_EQ(
      run(talk + "coproc boggle score --dict list --threads 3 2>&1\nask 'cats\\n'; ask 'abc\\n'")
          .out.substr(0, 17),
      "cats\t2\t2\nboggle: ");
  EXPECT_EQ(run(talk + "coproc boggle contest\nask '1\\na\\n1\\na\\n\\n'").out, "a\n");
}

TEST_F(Cli, TimeoutNamesWhatIsUndecided) {
  const Result result =
      run("boggle solve $(printf '?%.0s' {1..36}) --vocabulary common --timeout 0.000001 --format "
          "json");
  EXPECT_EQ(result.status, 3);
  const std::string undecided = json::parse(result.out)["undecided"].at(0);
  EXPECT_THAT(result.err, HasSubstr("undecided: " + undecided));
  EXPECT_GT(json::parse(result.out)["undecided"].size(), 1000);
  EXPECT_LT(result.err.size(), 300);
}

TEST_F(Cli, TimeoutCutsLongTextShortAndSaysSo) {
  // The reader is so slow that the time is up long before the last word.
  const Result result =
      run("set -o pipefail; boggle solve '?ers/latg/si?e/ters' --timeout 1 --all-paths |"
          "{ sleep 1.2; cat; }");
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.err, testing::AnyOf(HasSubstr("cut short"), HasSubstr("undecided")));
}

TEST_F(Cli, TimeoutEndsTheWaitForInput) {
  EXPECT_EQ(run("mkfifo silent; exec 3<>silent; boggle score --timeout 0.05 <&3").status, 3);
}

TEST_F(Cli, TimeoutEndsInputThatNeverMakesItWait) {
  for (const std::string command : {"solve abcd --dict -", "score", "stats"})
    EXPECT_EQ(run("yes '' | boggle " + command + " --timeout 0.01").status, 3) << command;
}

// Nothing can interrupt the opening of a pipe that has no writer, so it stands for a huge file.
TEST_F(Cli, TimeoutEndsTheLoadingOfAnyFile) {
  if (run("mkfifo pipe; [[ $BOGGLE_PROGRAM_DIR == */windows ]]").status == 0)
    GTEST_SKIP() << "Windows has no such pipes";
  for (const std::string command :
       {"solve abcd --dict", "solve --file", "check abcd --player", "generate --avoid", "score"}) {
    const Result result = run("boggle " + command + " pipe --timeout 0.01");
    EXPECT_EQ(result.status, 3) << command;
    EXPECT_THAT(result.err, HasSubstr("being opened or loaded")) << command;
  }
}

TEST_F(Cli, GenerateAndOptimize) {
  const Result rolled = run("boggle generate --count 3");
  EXPECT_EQ(run("boggle generate --count 3 --seed " + split(rolled.err).back()).out, rolled.out);
  const Result impossible = run("boggle generate --dict list --min-words 40");
  EXPECT_EQ(impossible.status, 1);
  EXPECT_EQ(impossible.out, "");

  const Result missed = run("boggle optimize --dict list --size 2x2 --target 99");
  EXPECT_EQ(missed.status, 1);
  EXPECT_THAT(missed.out, HasSubstr("\t4\t3\n"));
  EXPECT_THAT(missed.err, HasSubstr("best found: 4 points"));
}

// The boards are from release 3efca51.
TEST_F(Cli, EditionOneGivesAnOldSeedItsPuzzle) {
  const auto boards = [&](const std::string& order) {
    const Result result = run("boggle generate --dict builtin:1 " + order);
    EXPECT_EQ(result.err, "");
    return result.out;
  };
  EXPECT_EQ(boards("--seed 7 --vocabulary common --min-words 60 --max-words 80 --include planet "
                   "--no-dead-tiles --avoid examples/avoid.txt"),
            "iern/utnl/tdap/skmq\n");
  EXPECT_EQ(boards("--seed 2 --size 3x5 --count 2"), "piepn/iavpg/opxay\nsteas/crnnc/eorco\n");
  EXPECT_EQ(boards("--seed 3 --vocabulary standard --min-longest 13"), "simg/tcon/etni/lsru\n");
  EXPECT_EQ(boards("--seed 4 --min-points 1500 --no-dead-tiles"), "hoad/tres/sitn/mero\n");
  EXPECT_EQ(run("boggle generate --seed 1").err, "");
  EXPECT_EQ(run("boggle generate --seed 1 --min-words 9").err, "boggle: using --dict builtin:3\n");
  expect_error("boggle solve abcd --dict builtin:4", "no such edition");
}

TEST_F(Cli, HintsNameTheRemedy) {
  EXPECT_THAT(run("printf 'oa/th\\npe/at' | boggle solve").err, HasSubstr("--format jsonl"));
  EXPECT_THAT(run("printf 'pers\\nlatg\\nsine\\nters' | boggle score").err, HasSubstr("use solve"));
}

TEST_F(Cli, CheckTellsWhatLeftAWordOutAndShowsCommonMissesFirst) {
  const std::string check = "boggle check pers/latg/sine/ters ";
  const json words =
      json::parse(run(check + "--vocabulary common --format json --word tain plz").out)["words"];
  EXPECT_EQ(words[0]["left_out_by"], "vocabulary");
  EXPECT_FALSE(words[1].contains("left_out_by"));
  EXPECT_THAT(run(check + "--clean --word arse").out, HasSubstr("rude"));
  const std::string game = check + "--player examples/north.txt --top 1 --common <(echo pat)";
  EXPECT_THAT(run(game).out,
              testing::AllOf(HasSubstr("missed\n  pat (1)\n"), HasSubstr("Winner: north,")));
  EXPECT_EQ(json::parse(run(game + " --format json").out)["missed"][0]["points"], 11);
}

TEST_F(Cli, InterruptedOptimizePrintsItsBest) {
  // The notice of the seed shows that the search is about to start.
  const bool is_windows = run("boggle --version").out.find('\\') != std::string::npos;
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    if (is_windows && signal != "INT") continue;  // It has only Ctrl-C.
    const Result result =
        run("coproc { exec env --default-signal boggle optimize --time 90 2>&1 >best; }\n"
            "read -r line <&${COPROC[0]}; kill -" +
            signal +
            " $COPROC_PID; wait $COPROC_PID\n"
            "cut -f1 best | boggle score | cmp - best && wc -l < best");
    EXPECT_EQ(result.out, "1\n") << signal;
  }
}

TEST_F(Cli, VersionNamesTheNoticesOfAllThatIsShipped) {
  // Wine calls the root Z:.
  const std::string notices =
      run(R"(boggle --version | sed -n 's/.*notices: \(Z:\)\?//p' | tr '\\' / | xargs cat)").out;
  for (const char* part : {"MIT License", "Kevin Atkinson", "\nCLI11\n", "\nfmt\n", "\nutf8proc\n",
                           "\nnlohmann-json\n"}) {
    EXPECT_THAT(notices, HasSubstr(part));
  }
}

TEST_F(Cli, ManualPageAndCompletionHaveEveryOptionOfTheHelp) {
  const std::string manual = contents_of(PROGRAM_DIR "/cli/boggle.1");
  const auto completions = [&](const std::string& words) {
    return split(run("source " PROGRAM_DIR "/cli/completion.bash; COMP_WORDS=(boggle " + words +
                     "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _boggle; echo ${COMPREPLY[@]}")
                     .out);
  };
  const Strings commands = completions("''");
  EXPECT_THAT(commands, testing::IsSupersetOf({"solve", "contest", "optimize"}));
  for (const std::string& command : commands) {
    if (command.starts_with('-')) continue;
    const Strings options =
        split(run("boggle " + command + " --help | grep -oP '^ +(-h, *)?\\K--[a-z-]+'").out);
    EXPECT_THAT(completions(command + " --"), testing::UnorderedElementsAreArray(options));
    const std::size_t start = manual.find(".SS " + command);
    std::string section = manual.substr(start, manual.find("Examples", start) - start);
    std::erase(section, '\\');
    for (const std::string& option : options) {
      EXPECT_TRUE(option == "--help" || section.find(option + "fR") != std::string::npos) << option;
    }
  }
  EXPECT_THAT(completions("solve --rules w"), testing::Contains("word-hunt"));
  EXPECT_THAT(completions("score --language p"), ElementsAre("pl", "pt"));
}

TEST_F(Cli, HelpAndVersion) {
  EXPECT_THAT(run("BOGGLE_VECTOR_PATH=portable boggle --version").out, HasSubstr("portable"));
  for (const std::string command : {"solve", "check", "score", "contest", "generate", "optimize"}) {
    EXPECT_THAT(run("boggle " + command + " --help").out, HasSubstr("Examples:\n  ")) << command;
  }
}

TEST_F(Cli, NamesAndArgumentsMayBeAnyUnicode) {
  write("słowa 語 🎲.txt", "żółć\nłóż\n");
  write("Ζωή.txt", "ŻÓŁĆ");
  const std::string options = " żó/ćł --language pl --dict 'słowa 語 🎲.txt'";
  EXPECT_EQ(run("boggle solve --format words" + options).out, "łóż\nżółć\n");
  EXPECT_THAT(run("boggle check" + options + " --player Ζωή.txt").out, HasSubstr("Winner: Ζωή"));
  EXPECT_THAT(run("boggle solve ab/cd --dict нет.txt").err, HasSubstr("нет.txt: cannot be opened"));
}

}  // namespace
