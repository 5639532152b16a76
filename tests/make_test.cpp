#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

#include "make/generate/board_maker.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"
#include "support/random_game.hpp"

namespace boggle::detail {
namespace {

const Dictionary& common() {
  static const Dictionary dictionary = Dictionary::builtin(Vocabulary::common);
  return dictionary;
}

Strings lines_for(const Order& order, unsigned threads = 1,
                  const Dictionary& dictionary = common()) {
  Strings lines;
  const Delivery delivery = generate(
      dictionary, {}, order, [&](const Board& board) { lines.push_back(board.to_string()); },
      {.threads = threads});
  if (!delivery.unmet.empty()) lines.push_back(delivery.unmet);
  return lines;
}

Strings tiles_in(const Board& board) {
  Strings tiles;
  for (int row = 0; row < board.size().rows; ++row) {
    for (int column = 0; column < board.size().columns; ++column)
      tiles.push_back(board.tile({row, column}));
  }
  return tiles;
}

// Hall's condition, over every subset of the tiles.
bool can_show(const Dice& dice, const Board& board) {
  std::vector<unsigned> dice_for = {0};
  for (const std::string& tile : tiles_in(board)) {
    unsigned having = 0;
    for (const Strings& faces : dice.faces)
      having = 2 * having + (std::count(faces.begin(), faces.end(), tile) > 0 ? 1 : 0);
    for (std::size_t subset = 0, size = dice_for.size(); subset < size; ++subset) {
      dice_for.push_back(dice_for[subset] | having);
      if (std::popcount(dice_for.back()) < std::popcount(subset + size)) return false;
    }
  }
  return true;
}

Dice dice_from(const std::string& text) {
  std::istringstream file(text);
  return Dice::read(file, "dice");
}

TEST(Dice, EverySetHasSixFacesADie) {
  for (const auto name : Dice::names()) {
    EXPECT_THAT(Dice::named(name).faces, testing::Each(testing::SizeIs(6))) << name;
    EXPECT_THAT(Dice::named(name).faces.size(), testing::AnyOf(16, 25, 36));
  }
  EXPECT_THAT(Dice::named("modern").faces[14], ElementsAre("h", "i", "m", "n", "qu", "u"));
}

TEST(Dice, Files) {
  const Strings faces = {"h", "i", "m", "n", "qu", "u"};
  EXPECT_THAT(
      dice_from(
          "# my dice\n#comment\nHIMNQU # the first\r\nhimnquu\nH,I,M,N,Qu,U\n\nhimn[qu]u himnqu")
          .faces,
      ElementsAre(faces, faces, faces, faces, faces));
  EXPECT_THAT(dice_from("ab\n[th]#?").faces,
              ElementsAre(Strings{"a", "b"}, Strings{"th", ".", "?"}));
  EXPECT_THAT(error_from([] { dice_from("abc\nab1"); }), HasSubstr("dice:2: expected a letter"));
  EXPECT_EQ(problem_in([] { lines_for({.dice = dice_from("abc abc abc")}); }),
            Problem::dice_make_no_square);
}

TEST(Dice, CommentsAreNoDiceAndBlockersAreNoComments) {
  struct Case {
    std::string lines;  // Below three plain dice.
    std::string added;
    bool is_told = false;
  };
  const std::string plain = "AAEEGN\nABBJOO\nACHOPS\n";
  for (const auto& [lines, added, is_told] : std::vector<Case>{
           {"AFFKPS\n# to do\n# ok\n#comment\n## Dice\n### x ###\n#----\n#\n##todo list", "affkps"},
           {"AFFKPS # ok", "affkps"},
           {"AFFKPS\t#ok", "affkps"},
           {"A F F K P S # ok", "affkps"},
           {"A,F,F,K,P,S,# a note, with commas", "affkps"},
           {"E I O # # # # the blockers", "eio..."},
           {"AFFKPS\n#notes on dice", "affkps"},
           {"AFFKPS\n#notes", "affkps", true},
           {"AFFKPS #notes", "affkps", true},
           {"AFFKPS\n# is it to be so", "affkps", true},
           {"AFFKPS\n#EIO", "affkps", true},
           {"#AEIOU", ".aeiou", true},
           {"#EIO##", ".eio.."},
           {"EIO### # blockers", "eio..."},
           {"# E I O # #", ".eio.."},
           {"A E #", "ae."},
           {"Th # An Er In He", "th.anerinhe"}}) {
    std::istringstream file(plain + lines);
    Strings notices;
    const Dice dice =
        Dice::read(file, "dice", {}, [&](const auto& text) { notices.push_back(text); });
    ASSERT_EQ(dice.faces.size(), 4) << lines;
    EXPECT_EQ(std::accumulate(dice.faces[3].begin(), dice.faces[3].end(), std::string()), added);
    EXPECT_EQ(notices.size(), is_told ? 1 : 0) << lines;
  }
}

TEST(Generate, SeedsAreAPromise) {
  EXPECT_THAT(lines_for({.seed = 1, .count = 2}),
              ElementsAre("ruaa/ntsy/siwb/pgsr", "onrf/myot/nuer/eero"));
  EXPECT_THAT(
      lines_for({.seed = 1, .size = Size{2, 3}}, 1, Dictionary::builtin(Vocabulary::common, 1)),
      ElementsAre("ecg/cms"));
}

TEST(Generate, EveryDieReachesEveryPlaceEquallyOften) {
  // The last die is the only one with two letters on each face, Qu aside.
  std::vector<double> seen(36);
  generate(common(), {}, {.count = 21'600, .dice = Dice::named("super-big")},
           [&](const Board& board) {
             const Strings tiles = tiles_in(board);
             for (std::size_t i = 0; i < tiles.size(); ++i)
               seen[i] += tiles[i].size() == 2 && tiles[i] != "qu" ? 1 : 0;
           });
  double chi_squared = 0;
  for (const double count : seen) chi_squared += (count - 500) * (count - 500) / 500;
  EXPECT_LT(chi_squared, 67);  // One chance in 1000, with 35 degrees of freedom.
}

TEST(Generate, MeetsEveryConditionOnAnyThreads) {
  const Strings avoided = split("at is ten");
  const Order order{.seed = 7,
                    .count = 4,
                    .words = {60, 70},
                    .points = {0, 130},
                    .min_longest = 7,
                    .include = {"Quiet", "plan"},
                    .avoid = Dictionary::from_words(avoided),
                    .no_dead_tiles = true};
  const Strings lines = lines_for(order);
  EXPECT_EQ(lines_for(order, 3), lines);
  ASSERT_EQ(std::set(lines.begin(), lines.end()).size(), 4);
  for (const std::string& line : lines) {
    const Board board = Board::parse(line);
    const Solution solution = Solver(common()).solve(board);
    const Strings words = texts_of(solution);
    EXPECT_THAT(words,
                testing::AllOf(testing::SizeIs(testing::AllOf(testing::Ge(60), testing::Le(70))),
                               testing::IsSupersetOf({"quiet", "plan"}),
                               testing::Contains(testing::SizeIs(testing::Ge(7)))));
    EXPECT_LE(solution.points, 130);
    EXPECT_THAT(naive::solve(board, {.min_length = 1}, avoided), IsEmpty());
    EXPECT_TRUE(can_show(Dice::named("modern"), board));
    for (int i = 0; i < 16; ++i)
      EXPECT_FALSE(naive::solve(board, {}, words, Cell{i / 4, i % 4}).empty());
  }
}

TEST(Generate, MendsALargeBoardInManyPlacesAtOnce) {
  const Dictionary avoided = Dictionary::from_words(split("tea set"));
  const Strings lines = lines_for({.size = Size{150, 150}, .avoid = avoided});
  EXPECT_EQ(Solver(avoided).score(Board::parse(lines.at(0))).words, 0);
}

TEST(Generate, WithoutDiceDrawsTheListsLetters) {
  const Language polish = Language::named("pl");
  for (const std::string& line : lines_for({.count = 5, .size = Size{1, 5}, .words = {1}}, 1,
                                           Dictionary::from_words({"żółć"}, polish))) {
    EXPECT_EQ(naive::solve(Board::parse(line, {.language = polish}), {}, {"żółć"}).size(), 1);
  }
}

TEST(Generate, ImpossibleOrdersNameTheCondition) {
  const Dictionary cat = Dictionary::from_words({"cat"});
  EXPECT_THAT(lines_for({.words = {40}}, 1, cat), ElementsAre(HasSubstr("at least 40 words")));
  EXPECT_THAT(lines_for({.min_longest = 4}, 1, cat), ElementsAre(HasSubstr("longest word of 4")));
  EXPECT_THAT(lines_for({.points = {5, 4}}), ElementsAre(HasSubstr("points")));
  EXPECT_THAT(lines_for({.count = 3, .dice = dice_from("ab")}),
              ElementsAre(testing::_, testing::_, HasSubstr("only 2 different boards")));
}

TEST(Generate, SearchThatRunsOutOfWorkNamesTheCondition) {
  const auto shortfall = [](const Order& order) {
    const Dictionary dictionary = Dictionary::from_words({"cat", "zzzz"});
    const Rules rules;
    const Control control;
    const Plan plan(dictionary, rules, order, detail::dice_for(order, Language()));
    BoardMaker maker(plan, control);
    Random random(0);
    std::int64_t work_left = 20'000'000;
    return maker.make(random, work_left) ? "made one" : maker.shortfall().text();
  };
  EXPECT_THAT(shortfall({.points = {2}}), HasSubstr("at least 2 points (the nearest had 1)"));
  EXPECT_THAT(shortfall({.min_longest = 4}), HasSubstr("longest word of 4"));
  EXPECT_THAT(shortfall({.include = {"fizz"}}), HasSubstr("include \"fizz\""));
  EXPECT_THAT(shortfall({.include = {"cat"}, .avoid = Dictionary::from_words({"at"})}),
              HasSubstr("words to avoid"));
  EXPECT_THAT(shortfall({.no_dead_tiles = true}), HasSubstr("no dead tiles"));
}

TEST(Generate, WaryPlantingSpellsNoForbiddenWord) {
  const Strings avoided = split("at to on in is as no el op up us re ai oe be lb rn");
  const Order order{.size = Size{6, 5},
                    .include = split("planet orbit lunar solar"),
                    .avoid = Dictionary::from_words(avoided)};
  const Rules rules;
  const Control control;
  Plan plan(common(), rules, order, std::nullopt);
  const auto make = [&](bool is_wary, std::uint64_t seed) {
    plan.is_wary = is_wary;
    Random random(seed);
    std::int64_t work_left = 20'000'000;
    return BoardMaker(plan, control).make(random, work_left);
  };
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    EXPECT_FALSE(make(false, seed).has_value());
    const Board board = make(true, seed).value_or(Puzzle()).board;
    EXPECT_THAT(naive::solve(board, rules, avoided), IsEmpty());
    EXPECT_THAT(naive::solve(board, rules, order.include), testing::SizeIs(4));
  }
}

TEST(Generate, GivesUpEarlyOnlyOnWhatIsFarOutOfReach) {
  // The share of the work at which it does, in percent, if a board has so many words by then.
  const auto gives_up_at = [](std::int64_t wanted, Size size, const auto& words_at) {
    const Order order{.size = size, .words = {wanted}};
    const Rules rules;
    const Plan plan(common(), rules, order, std::nullopt);
    Draft draft = plan.source.start();
    Random random(0);
    plan.source.fill(draft, random);
    Outlook outlook(plan, Inspector::most_work);
    Inspector::Report report;
    constexpr std::int64_t boards_a_percent = 100;
    report.work = Inspector::most_work / 100 / boards_a_percent;
    report.only_too_few = true;
    std::int64_t percent = 0;
    while (percent < 100 && !outlook.is_hopeless()) {
      report.words = words_at(++percent);
      for (std::int64_t i = 0; i < boards_a_percent; ++i) outlook.note(report, draft);
    }
    return percent;
  };
  const auto stuck = [](std::int64_t /*percent*/) { return 1000; };
  EXPECT_EQ(gives_up_at(3001, {6, 6}, stuck), 7);
  EXPECT_EQ(gives_up_at(3000, {6, 6}, stuck), 100);
  EXPECT_EQ(gives_up_at(3000, {4, 4}, stuck), 100);
  EXPECT_EQ(gives_up_at(9000, {3, 3}, stuck), 100);
  EXPECT_EQ(gives_up_at(9000, {6, 6}, [](std::int64_t /*percent*/) { return 199; }), 100);
  EXPECT_EQ(gives_up_at(10'000, {6, 6}, [](std::int64_t percent) { return 100 * percent; }), 100);
  // A steady climb gains a growing share with each doubling.
  EXPECT_EQ(gives_up_at(10'000, {6, 6}, [](std::int64_t percent) { return 1000 + 100 * percent; }),
            100);
  // On a large board, a lucky roll keeps the record until the climb has reached most tiles.
  EXPECT_EQ(gives_up_at(9000, {70, 70}, stuck), 100);
}

TEST(Generate, AStoppedRollOfAHugeBoardGivesNone) {
  int polls = 0;
  const std::function<bool()> poll = [&] { return ++polls > 3; };
  const Delivery delivery = generate(common(), {}, {.size = Size{1000, 1000}},
                                     [](const Board& /*board*/) {}, {.poll = &poll});
  EXPECT_EQ(delivery.count, 0);
  EXPECT_EQ(delivery.unmet, "");
}

TEST(Generate, TracksThePathsOfTheNaiveSearch) {
  using Paths = std::multiset<std::pair<std::string, std::set<std::size_t>>>;
  const Family family{.tiles = split("a b c d z . [ab]"),
                      .letters = split("a b c d"),
                      .most_side = 6,
                      .longest_word = 5};
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const RandomGame game(family, seed);
    const Dictionary dictionary = game.dictionary();
    const WordSet& words = WordSet::of(dictionary);
    const TileSource source(dictionary, QTile::qu, {}, {}, game.boards[0]);
    const Size size = source.size();
    Draft draft = source.start();
    Random random(seed);
    for (std::size_t cell = 0; cell < area(size); ++cell) {
      if (cell == 0 || random.below(2) == 0) draft.free.push_back(cell);
    }
    PathTracker tracker(words, Grid::whole(draft.board(), Adjacency(game.rules)));
    ASSERT_TRUE(tracker.begin(draft.board(), draft.free)) << seed;
    for (int step = 0; step < 8; ++step) {
      Draft changed = draft;
      source.set(changed, random.pick(draft.free), source.draw(random));
      if (step % 3 == 0)
        TileSource::swap(changed, random.pick(draft.free), random.pick(draft.free));
      ASSERT_TRUE(tracker.follow(changed.board())) << seed;
      Paths tracked;
      for (const auto* routes : {&tracker.fixed(), &tracker.loose()}) {
        routes->for_each([&](WordId word, auto cells) {
          tracked.emplace(words.lexicon.spelling(word),
                          std::set<std::size_t>(cells.begin(), cells.end()));
        });
      }
      Paths expected;
      for (const std::string& word : std::set(game.words.begin(), game.words.end())) {
        for (const auto& [route, points] : naive::paths(changed.board(), game.rules, word)) {
          std::set<std::size_t> cells;
          for (const auto& [row, column] : route) cells.insert(index_of({row, column}, size));
          expected.emplace(word, cells);
        }
      }
      ASSERT_EQ(tracked, expected) << seed;
      if (random.below(2) == 0) draft = changed;
    }
  }
}

TEST(Generate, NamesTheTilesOfATemplateThatSpellAForbiddenWord) {
  const Order order{.board_template = Board::parse("???m/l??j/loeu/dhso")};
  const Dictionary clean = DictionaryBuilder().add_builtin().clean().build();
  EXPECT_THAT(lines_for(order, 1, clean),
              ElementsAre("the template itself spells a rude word, on the tiles 4,2 3,2 4,3"));
  Order avoiding = order;
  avoiding.avoid = Dictionary::from_words({"hod"});
  for (const Dictionary& dictionary : {common(), clean}) {
    EXPECT_THAT(lines_for(avoiding, 1, dictionary),
                ElementsAre("the template itself spells \"hod\", on the tiles 4,2 3,2 4,1"));
  }
}

TEST(Optimize, AgreesWithTryingEveryBoard) {
  const Strings words = split("tea eat ate seat east teas tat test set see");
  Points best = 0;
  for (unsigned code = 0; code < 1U << 12; ++code) {
    std::string run;
    for (unsigned i = 0; i < 12; i += 2) run += std::string_view("aest")[code >> i & 3];
    best = std::max(best, naive::score(Board::parse(run, {.size = Size{2, 3}}), {}, words).points);
  }
  const auto found = optimize(Dictionary::from_words(words), {}, {.size = Size{2, 3}});
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].score.points, best);
  EXPECT_EQ(naive::score(found[0].board, {}, words), found[0].score);
}

TEST(Optimize, TopBoardsAreNotImagesOfEachOtherOnAnyThreads) {
  // Four different tiles stand on a 2x2 board in 24 ways, which are 3 boards in 8 images.
  const Quest quest{.goal = Goal::words, .dice = dice_from("c\na\nt\ns"), .top = 10};
  const auto one = optimize(common(), {}, quest);
  const auto many = optimize(common(), {}, quest, {.threads = 3});
  ASSERT_EQ(one.size(), 3);
  ASSERT_EQ(many.size(), 3);
  for (std::size_t i = 0; i < one.size(); ++i) EXPECT_EQ(one[i].board, many[i].board);
}

TEST(Optimize, KeepsTheTemplateAndTheDice) {
  const Dice dice = Dice::named("modern");
  const auto found = optimize(common(), {},
                              {.dice = dice,
                               .board_template = Board::parse("q???/????/????/???z"),
                               .top = 3,
                               .target = 500});
  ASSERT_EQ(found.size(), 3);
  EXPECT_GE(found[0].score.points, 500);
  for (const auto& [board, score] : found) {
    EXPECT_EQ(board.tile({0, 0}) + board.tile({3, 3}), "quz");
    EXPECT_TRUE(can_show(dice, board));
  }
  EXPECT_THAT(error_from([&] {
                optimize(common(), {},
                         {.dice = dice, .board_template = Board::parse("zz" + repeat("?", 14))});
              }),
              HasSubstr("cannot show"));
}

TEST_F(Reference, OptimizeReachesTheProvenBest) {
  const auto found =
      optimize(list("enable2k.txt"), {}, {.size = Size{3, 3}, .target = 545}, {.threads = 2});
  EXPECT_EQ(found.at(0).score.points, 545);
}

}  // namespace
}  // namespace boggle::detail
