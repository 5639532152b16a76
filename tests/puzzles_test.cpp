// The puzzle maker's jobs.

#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "support/naive.hpp"
#include "support/shell.hpp"

namespace boggle {
namespace {

using nlohmann::json;
using testing::Not;

const Dictionary& sample() {
  static const Dictionary dictionary = Dictionary::from_words(sample_words());
  return dictionary;
}

// Each planted word must lie on its route.
std::vector<Puzzle> puzzles_for(const Order& order, const Rules& rules = {}, unsigned threads = 1) {
  std::vector<Puzzle> puzzles;
  const Delivery delivery = generate_puzzles(
      sample(), rules, order,
      [&](const Puzzle& puzzle) {
        for (const PlantedWord& word : puzzle.planted)
          EXPECT_TRUE(naive::is_path(puzzle.board, rules, word.text, word.path)) << word.text;
        puzzles.push_back(puzzle);
      },
      {.threads = threads});
  EXPECT_TRUE(delivery.complete) << delivery.unmet;
  EXPECT_EQ(delivery.count, puzzles.size());
  return puzzles;
}

// The deadline stops any search, so only a refusal at once has a reason.
std::string refusal_of(const Order& order) {
  return generate(sample(), {}, order, [](const Board&) {},
                  {.deadline = std::chrono::steady_clock::now()})
      .unmet;
}

Strings planted_on(const std::vector<Puzzle>& puzzles) {
  Strings words;
  for (const Puzzle& puzzle : puzzles) {
    for (const PlantedWord& word : puzzle.planted) words.push_back(word.text);
  }
  return words;
}

Strings some_words(std::size_t count, std::uint64_t seed) {
  Strings words = sample_words();
  std::erase_if(words, [](const std::string& word) { return word.size() < 4 || word.size() > 10; });
  detail::Random(seed).shuffle(words);
  words.resize(count);
  return words;
}

TEST(Puzzles, WordsThatTheUsualDiceCannotShowAreStillPlanted) {
  for (const Strings& words :
       {Strings{"baby"}, {"puzzle"}, {"breakfast"}, {"qat"}, {"fan", "kin"}}) {
    std::string notices;
    EXPECT_EQ(
        planted_on(puzzles_for(
            {.include = words, .on_notice = [&](const std::string& text) { notices += text; }})),
        words);
    EXPECT_THAT(notices, HasSubstr("frequency"));
    EXPECT_THAT(refusal_of({.dice = Dice::named("modern"), .include = words}),
                HasSubstr("the modern dice cannot show"));
  }
}

TEST(Puzzles, PlainlyImpossibleOrdersAreRefusedAtOnce) {
  const auto avoid = Dictionary::from_words({"net", "pal", "nal"});
  EXPECT_THAT(refusal_of({.include = {"cabinet"}, .avoid = avoid}),
              HasSubstr(R"("cabinet": its tiles spell "net")"));
  EXPECT_THAT(refusal_of({.include = {"slap"}, .avoid = avoid}), HasSubstr("\"pal\""));
  EXPECT_THAT(refusal_of({.size = Size{2, 2}, .include = {"plant"}}), HasSubstr("too long"));
  EXPECT_THAT(refusal_of({.size = Size{2, 3}, .include = {"plan", "desk"}}), HasSubstr("8 tiles"));
  EXPECT_THAT(refusal_of({.size = Size{2, 2}, .min_longest = 7}), HasSubstr("none fits"));
  EXPECT_THAT(refusal_of({.words = {0, 1}, .include = {"cat", "dog"}}),
              HasSubstr("at most 1 word"));
  EXPECT_THAT(refusal_of({.avoid = avoid, .board_template = Board::parse("ne/t?")}),
              HasSubstr("template itself spells \"net\""));
  EXPECT_THAT(refusal_of({.no_dead_tiles = true, .board_template = Board::parse("?.??/..??")}),
              HasSubstr("1,1"));
  EXPECT_THAT(refusal_of({.size = Size{2, 2}, .spread = {"cat", "plant"}}), HasSubstr("\"plant\""));
  // Qu is one tile, so this has room, and has no "uit" in it.
  EXPECT_EQ(
      puzzles_for(
          {.size = Size{2, 2}, .include = {"quite"}, .avoid = Dictionary::from_words({"uit"})})
          .size(),
      1);
}

TEST(Puzzles, ManyWordsShareTheirTiles) {
  const Strings words = {"plastering", "integrals", "listeners", "strange",
                         "tenet",      "relating",  "painters",  "salient"};
  EXPECT_EQ(planted_on(puzzles_for({.include = words, .by_frequency = true})), words);
  const std::string long_word = "pneumonoultramicroscopicsilicovolcanoconiosis";
  EXPECT_EQ(
      planted_on(puzzles_for({.size = Size{5, 9}, .include = {long_word}, .by_frequency = true}))
          .size(),
      1);
}

TEST(Puzzles, EveryWordIsSpreadOnFewBoards) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Strings words = some_words(20, seed);
    const Rules rules{.wrap = seed == 1, .diagonals = seed != 2};
    const auto puzzles =
        puzzles_for({.seed = seed, .size = Size{5, 5}, .spread = words, .few_boards = true}, rules);
    EXPECT_THAT(planted_on(puzzles), testing::UnorderedElementsAreArray(words));
    EXPECT_LE(puzzles.size(), rules.diagonals ? 4 : 6);
  }
}

TEST(Puzzles, SpreadingKeepsTheCountAndTheConditions) {
  const Strings words = some_words(12, 7);
  const Strings avoid = {"zoo", "ill", "oaf"};
  for (const std::uint64_t count : {6U, 15U}) {
    const auto puzzles = puzzles_for({.count = count,
                                      .dice = Dice::named("big"),
                                      .words = {60},
                                      .include = {"tea"},
                                      .avoid = Dictionary::from_words(avoid),
                                      .spread = words});
    ASSERT_EQ(puzzles.size(), count);
    EXPECT_EQ(planted_on(puzzles).size(), words.size() + count);
    for (const Puzzle& puzzle : puzzles) {
      EXPECT_EQ(puzzle.planted.at(0).text, "tea");
      EXPECT_LE(puzzle.planted.size(), 3);
      EXPECT_GE(Solver(sample()).score(puzzle.board).words, 60);
      EXPECT_THAT(naive::solve(puzzle.board, {}, avoid), IsEmpty());
    }
  }
  EXPECT_THAT(
      generate(sample(), {}, {.size = Size{3, 4}, .spread = words}, [](const Board&) {}).unmet,
      HasSubstr("no room"));
}

TEST(Puzzles, ATemplateStays) {
  const Board shape = Board::parse(".???./?[th]???/??.??/?????/.??x.");
  const Order order{.count = 8,
                    .words = {40, 70},
                    .min_longest = 8,
                    .no_dead_tiles = true,
                    .board_template = shape};
  const auto puzzles = puzzles_for(order);
  const auto on_threads = puzzles_for(order, {}, 3);
  Solver solver(sample());
  for (std::size_t i = 0; i < order.count; ++i) {
    const Board& board = puzzles.at(i).board;
    EXPECT_EQ(board, on_threads.at(i).board);
    const Solution solution = solver.solve(board, {.tiles = true});
    EXPECT_THAT(solution.words.size(), testing::AllOf(testing::Ge(40), testing::Le(70)));
    for (std::size_t index = 0; index < 25; ++index) {
      const Cell cell{static_cast<int>(index / 5), static_cast<int>(index % 5)};
      EXPECT_TRUE(shape.tile(cell) == "?" ? board.tile(cell) != "."
                                          : board.tile(cell) == shape.tile(cell));
      EXPECT_EQ(solution.uses[index / 5][index % 5] == 0, board.tile(cell) == ".");
    }
  }
}

TEST(Puzzles, ALargeBoardWithoutDeadTiles) {
  const auto puzzles =
      puzzles_for({.size = Size{60, 60}, .no_dead_tiles = true, .by_frequency = true});
  EXPECT_THAT(Solver(sample()).solve(puzzles.at(0).board, {.tiles = true}).uses,
              testing::Each(testing::Each(testing::Gt(0))));
}

TEST(Puzzles, ListsAsTeachersKeepThem) {
  for (const std::string text :
       {"Week 12\nFebruary\ndon't\nisland\n", "Spelling words:\n1. February\n2. don’t\n3. island\n",
        "February, don't, island",
        "Week 1\r\n- island\r\n- don't\r\n\r\nWeek 2\r\n- February\r\n"}) {
    std::istringstream file(text);
    EXPECT_THAT(read_words_to_plant(file, "list"), ElementsAre("don't", "February", "island"))
        << text;
  }
}

using PuzzleCommands = Shell;

TEST_F(PuzzleCommands, SeedsOfTextAndRepeats) {
  EXPECT_EQ(seed_from_text("a"), 0xAF63'DC4C'8601'EC8C);
  EXPECT_EQ(run("boggle generate --seed a").out,
            run("boggle generate --seed 12638187200555641996").out);
  EXPECT_NE(run("boggle generate --seed 2027-01-01").out,
            run("boggle generate --seed 2027-01-02").out);
  EXPECT_EQ(run("boggle generate --seed 1 --size 1x1 --count 100 --repeats | wc -l").out, "100\n");
  EXPECT_EQ(run("boggle generate --seed 1 --count 100 --repeats").out,
            run("boggle generate --seed 1 --count 100").out);
}

TEST_F(PuzzleCommands, SeedsOfPackedAndShapedBoardsNeverChange) {
  const std::string generate =
      "boggle generate --dict " SOURCE_DIR "/tests/releases/3efca51/words.txt --seed ";
  const auto boards = [&](const std::string& order) { return split(run(generate + order).out); };
  write("words", "island\nminute\nlibrary\nsurprise\nquestion\nthought\nweight\nanswer");
  EXPECT_THAT(boards("1 --include baby"), ElementsAre("aqoi/ycoa/eybb/lntr"));
  EXPECT_THAT(boards("2 --dice frequency --include plastering integrals listeners strange"),
              ElementsAre("lgne/wite/psrg/lans"));
  EXPECT_THAT(boards("3 --spread words"),
              ElementsAre("iban/slrd/uapi/yres", "ouno/qsti/newm/earl", "liiz/otew/huti/iggh"));
  EXPECT_THAT(boards("2027-01-01 --template '.??./????/??x?' --min-longest 8 --no-dead-tiles"),
              ElementsAre(".ta./ivac/gnxp"));
  EXPECT_THAT(boards("5 --dice frequency --size 20x20 --no-dead-tiles | cksum"),
              ElementsAre("457698303", "420"));
}

// The first plantings of these spell rude words among themselves.
TEST_F(PuzzleCommands, SeedsKeepTheirBoardsAfterLostClimbs) {
  const auto boards = [&](const std::string& order) {
    return split(run("boggle generate --dict builtin:2 --clean --seed " + order).out);
  };
  EXPECT_THAT(boards("23 --size 5x5 --wrap --include analog slows epoxying"),
              ElementsAre("lxaol/nywso/giune/peolv/oansl"));
  EXPECT_THAT(boards("63 --size 7x7 --no-dead-tiles --include grenade carves cabana title ventral "
                     "typhoon hello"),
              ElementsAre("elhohad/sptonne/yiaegge/taellre/ynsoilh/bavista/carenmr"));
  EXPECT_THAT(
      boards("34 --size 9x9 --include ashrams athletic morbid boulevard joule tenets devotee"),
      ElementsAre("itlenurcs/nilumoeti/nueojeele/rdoetennh/avetlqatb/elstgslmw/ouzmrhais/"
                  "obhobreie/cegdioxgi"));
}

TEST_F(PuzzleCommands, JsonLinesHaveTheAnswersAndThePlantedWords) {
  const std::string order = "boggle generate --seed 1 --include February";
  json puzzle = json::parse(run(order + " --format jsonl --tiles").out);
  EXPECT_EQ(puzzle["planted"][0]["word"], "February");
  EXPECT_EQ(puzzle["planted"][0]["path"].size(), 8);
  puzzle.erase("planted");
  EXPECT_EQ(puzzle, json::parse(run(order + " | boggle solve --format jsonl --tiles").out));
}

TEST_F(PuzzleCommands, SheetsComeBeforeAnswersAndTitlesStayText) {
  const Result result =
      run("boggle generate --seed 1 --spread examples/spelling.txt --size 5x5 --count 5 --clean "
          "--format html --title '<script>&'");
  EXPECT_EQ(result.status, 0);
  const std::string& html = result.out;
  EXPECT_THAT(html, Not(HasSubstr("<script")));
  EXPECT_THAT(html, HasSubstr("&#60;script&#62;&#38;"));
  const std::size_t answers = html.find("Answers");
  EXPECT_LT(html.find("Puzzle 5 of 5"), answers);
  for (const std::string word : {"February", "knowledge"}) {
    EXPECT_THAT(html.substr(0, answers), Not(HasSubstr(word)));
    EXPECT_THAT(html, HasSubstr(word + "</figcaption>"));
  }
  EXPECT_THAT(run("boggle generate --size 99x99 --format html").err,
              HasSubstr("too large to print"));
}

TEST_F(PuzzleCommands, ASheetMayHaveAWordBankOrClues) {
  const std::string order =
      "boggle generate --seed 1 --size 6x6 --include geese baker zzyzx --format html ";
  const auto sheet_of = [](const std::string& html) {
    return html.substr(0, html.find("Answers"));
  };
  EXPECT_THAT(sheet_of(run(order + "--word-bank").out), HasSubstr(">geese<"));
  const auto clued = run(order + "--clues");
  EXPECT_THAT(sheet_of(clued.out), HasSubstr("<li>web-footed long-necked"));
  EXPECT_THAT(sheet_of(clued.out), HasSubstr("____"));
  EXPECT_THAT(sheet_of(clued.out), HasSubstr("<li>z… (5)"));
  for (const char* const hidden : {"geese", "bake", "zzyzx"})
    EXPECT_THAT(sheet_of(clued.out), Not(HasSubstr(hidden)));
  EXPECT_THAT(clued.err, HasSubstr("no definition for \"zzyzx\""));
  EXPECT_THAT(run("boggle define ached").out, testing::StartsWith("ached: ache\n  verb: "));
  EXPECT_THAT(run(order + "--clues --word-bank").err, HasSubstr("not both"));
  EXPECT_THAT(run(order + "--clues --language fr").err, HasSubstr("only for English"));
}

TEST_F(PuzzleCommands, ItSaysWhyAPlantedWordWillNotScore) {
  const std::string told =
      run("boggle generate --seed 1 --size 6x6 --clean --vocabulary basic --include crap zygote")
          .err;
  EXPECT_THAT(told, HasSubstr("\"crap\" is a rude word"));
  EXPECT_THAT(told, HasSubstr("\"zygote\" is outside the chosen vocabulary"));
}

}  // namespace
TEST_F(PuzzleCommands, CleanBoardsMayHaveBonuses) {
  write("avoid.txt", "tea\n");
  const Result result = run(
      "boggle generate --rules ruzzle --template '[t:dl]?/??' --seed 1 --clean --avoid avoid.txt");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, testing::StartsWith("[t:dl]"));
}

}  // namespace boggle
