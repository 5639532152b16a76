// Every way to search, against the naive search, on small alphabets full of repeats.

#include <algorithm>
#include <map>
#include <set>

#include "game/solution.hpp"
#include "search/frontier/trace.hpp"
#include "search/paths/path_walker.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"
#include "support/random_game.hpp"
#include "support/tunings.hpp"

namespace boggle::detail {
namespace {

struct Strategy {
  std::string name;
  Tuning tuning;
  std::vector<std::uint64_t Usage::*> must_run;
  std::vector<std::uint64_t Usage::*> must_not_run{};
};

std::vector<Strategy> strategies() {
  const auto without_frontier = [](Tuning tuning) {
    tuning.budget = budget_of<0>;
    tuning.short_list_words_a_grid = 0;
    return tuning;
  };
  std::vector<Strategy> all = {
      {"default", {}, {&Usage::frontier}},
      {"lazy", without_frontier({}), {&Usage::lazy}, {&Usage::states}},
      {"lazy_cut_short", without_frontier({.lazy_paths = 2}), {&Usage::lazy, &Usage::exact}},
      {"lazy_for_unsure_hits", {.lazy_words = 0}, {&Usage::frontier, &Usage::lazy}},
      {"exact", without_frontier({.lazy_paths = 0}), {&Usage::exact}, {&Usage::states}},
      {"windows", {.window_side = 2}, {&Usage::windows}},
      {"lazy_windows",
       without_frontier({.window_side = 3}),
       {&Usage::windows, &Usage::lazy},
       {&Usage::states}},
      {"short_list", {.short_list_words_a_grid = 1000}, {}}};
  for (const auto& [name, kernel, narrow_kernel] : available_kernels()) {
    all.push_back({"narrow_" + std::string(name), narrow_at_once(narrow_kernel), {}});
    all.push_back({std::string(name),
                   {.kernel = kernel,
                    .budget = budget_of<1ULL << 60>,
                    .short_list_words_a_grid = 0,
                    .states_before_narrow = 1U << 30},
                   {&Usage::frontier},
                   {&Usage::exact, &Usage::short_list, &Usage::windows, &Usage::narrow}});
  }
  return all;
}

Solution solve(Scorer& scorer, const Board& board, const SolveOptions& options = {},
               const Control& control = {}) {
  return detail::solve(scorer, scorer.words().trie, board, options, control);
}

void expect_right(Scorer& scorer, const Board& board, const SolveOptions& options,
                  const std::set<std::string>& expected) {
  const Solution solution = solve(scorer, board, options);
  EXPECT_EQ(texts_of(solution), Strings(expected.begin(), expected.end()));
  EXPECT_THAT(solution.undecided, IsEmpty());
  for (const Word& word : solution.words) {
    EXPECT_TRUE(!options.paths || naive::is_path(board, scorer.rules(), word.text, word.path))
        << word.text;
    EXPECT_TRUE(!options.through ||
                std::count(word.path.begin(), word.path.end(), *options.through) == 1);
  }
}

// A strategy that fell back on another search would agree with the naive one too.
void expect_each_ran(const std::map<std::string, Usage>& usages) {
  for (const Strategy& strategy : strategies()) {
    const Usage& usage = usages.at(strategy.name);
    for (const auto count : strategy.must_run) EXPECT_GT(usage.*count, 0) << strategy.name;
    for (const auto count : strategy.must_not_run) EXPECT_EQ(usage.*count, 0) << strategy.name;
  }
}

void compare_with_naive(const Family& family) {
  std::map<std::string, Usage> usages;
  for (int seed = 0; seed < family.rounds && !testing::Test::HasFailure(); ++seed) {
    RandomGame game(family, static_cast<std::uint64_t>(seed));
    const Board& board = game.boards[0];
    const Cell through = game.random_cell(board);
    const auto expected = naive::solve(board, game.rules, game.words);
    const auto expected_through = naive::solve(board, game.rules, game.words, through);
    std::vector<Score> expected_scores;
    for (const Board& each : game.boards)
      expected_scores.push_back(naive::score(each, game.rules, game.words));

    const Dictionary dictionary = game.dictionary();
    for (const Strategy& strategy : strategies()) {
      SCOPED_TRACE(strategy.name + ", seed " + std::to_string(seed) + ", " + board.to_string());
      Scorer scorer(dictionary, game.rules, strategy.tuning);
      expect_right(scorer, board, {}, expected);
      expect_right(scorer, board, {.paths = false}, expected);
      expect_right(scorer, board, {.through = through}, expected_through);
      std::vector<Score> scores(game.boards.size());
      scorer.score(game.boards, {}, scores);
      EXPECT_EQ(scores, expected_scores);
      usages[strategy.name] += scorer.search().usage();
    }
  }
  if (testing::Test::HasFailure()) return;
  expect_each_ran(usages);
  for (const auto& kernel : available_kernels()) {
    EXPECT_TRUE(family.most_side > 8 || usages[std::string(kernel.name)].levels > 10)
        << kernel.name;
  }
  if (family.suits_short_list) {
    EXPECT_GT(usages["short_list"].short_list, 10);
  }
}

TEST(Search, QuAmongQAndU) {
  compare_with_naive({.tiles = {"[qu]", "[qu]", "u", "a", "q"},
                      .letters = {"q", "u", "a"},
                      .odd_rules = false,
                      .rounds = 100,
                      .suits_short_list = true});
}

TEST(Search, TwoLetters) {
  compare_with_naive(
      {.tiles = {"a", "b"}, .letters = {"a", "b"}, .most_side = 4, .longest_word = 9});
}

TEST(Search, EveryKindOfTile) {
  compare_with_naive(
      {.tiles = {"a", "b", "c", "z", ".", "?", "[ab]", "[abc]", "[a|b]", "[a|ab|ba]", "[z|c]"},
       .letters = {"a", "b", "c"},
       .longest_word = 6,
       .rounds = 100});
}

TEST(Search, FirstOnlyAndLastOnlyTiles) {
  const Strings letters = {"a", "b", "c"};
  compare_with_naive({.tiles = {"a", "b", "c", "?", "[a-]", "[ab-]", "[-b]", "[-ca]", "[a|bc]"},
                      .letters = letters,
                      .longest_word = 5,
                      .rounds = 60});
  compare_with_naive({.tiles = {"a", "b", ".", ".", "[c-]", "[ab-]", "[-c]", "[-ca]"},
                      .letters = letters,
                      .most_side = 20,
                      .longest_word = 5,
                      .rounds = 8});
}

TEST(Search, FullBitboards) {
  compare_with_naive({.tiles = letters_from('a', 6),
                      .letters = letters_from('a', 6),
                      .most_side = 8,
                      .odd_rules = false,
                      .suits_short_list = true});
}

TEST(Search, LongWordsOnLargeBoards) {
  Strings tiles = letters_from('a', 12);
  tiles.insert(tiles.end(), {"[ab]", "."});
  compare_with_naive({.tiles = tiles,
                      .letters = letters_from('a', 12),
                      .most_side = 20,
                      .longest_word = 18,
                      .rounds = 20});
}

TEST(Search, WildcardsOnLargeBoards) {
  Strings tiles = letters_from('a', 14);
  tiles.insert(tiles.end(), {"?", "[a|bc]"});
  compare_with_naive({.tiles = tiles,
                      .letters = letters_from('a', 14),
                      .most_side = 40,
                      .longest_word = 6,
                      .rounds = 4});
}

TEST(Search, LongWordsAmongWildcardsOnLargeBoards) {
  Strings tiles = letters_from('a', 20);
  tiles.insert(tiles.end(), {"?", "?", "[ab]"});
  compare_with_naive({.tiles = tiles,
                      .letters = letters_from('a', 22),
                      .most_side = 14,
                      .longest_word = 14,
                      .rounds = 10});
}

TEST(Search, RichLargeBoardsThatAreTriedByTheCorner) {
  compare_with_naive({.tiles = {"a", "b", "c", "?", ".", "."},
                      .letters = {"a", "b", "c", "d"},
                      .most_side = 45,
                      .longest_word = 4,
                      .rounds = 5});
}

TEST(Search, MoreLettersThanSymbols) {
  for (const char32_t count : {31U, 70U, 1000U}) {
    const Strings letters = letters_from(U'一', count);
    Strings tiles(letters.end() - 4, letters.end());
    tiles.insert(tiles.end(), {letters[0], "?", "[" + letters.back() + letters[0] + "]"});
    Strings all_tiles = tiles;
    all_tiles.insert(all_tiles.end(), letters.begin(), letters.begin() + 31);
    compare_with_naive(
        {.tiles = tiles, .letters = letters, .most_side = 4, .longest_word = 5, .rounds = 12});
    compare_with_naive({.tiles = all_tiles, .letters = letters, .most_side = 9, .rounds = 4});
  }
}

// The plain recursion asks Grid for each neighbour. No Rules give most of these.
TEST(Search, EveryFastFormFollowsAnyAdjacency) {
  const Family family{.tiles = split("a b c d a b c d . ? [ab]"),
                      .letters = split("a b c d"),
                      .most_side = 11,
                      .longest_word = 6};
  const Control control;
  std::uint64_t narrow = 0;
  for (unsigned seed = 0; seed < 256 && !HasFailure(); ++seed) {
    Adjacency adjacency;
    adjacency.ways = directions_where([&](Cell step) {
      return (seed >> (std::abs(3 * step.row + step.column) - 1) & 1) != 0;  // And its opposite.
    });
    adjacency.wraps_rows = (seed & 16) != 0;
    adjacency.wraps_columns = (seed & 32) != 0;
    const RandomGame game(family, seed);
    const Dictionary dictionary = game.dictionary();
    const WordSet& words = WordSet::of(dictionary);
    const Request request{words.lexicon, words.trie, control, true};
    const Grid grid = Grid::whole(game.boards[0], adjacency);
    std::set<WordId> expected;
    PathWalker().walk(grid, request, 1 << 30, 0,
                      [&](WordId word, Steps) { expected.insert(word); });
    for (const Strategy& strategy : strategies()) {
      SCOPED_TRACE(strategy.name + ", seed " + std::to_string(seed));
      Search search(words, adjacency, strategy.tuning);
      std::set<WordId> found;
      for (const auto& [word, path] : search.find(*grid.board, request).found) {
        found.insert(word);
        const auto is_apart = [&](Cell a, Cell b) {
          return !grid.any_neighbour(a, [&](Cell next) { return next == b; });
        };
        EXPECT_EQ(std::adjacent_find(path.begin(), path.end(), is_apart), path.end());
      }
      EXPECT_EQ(found, expected);
      found.clear();
      search.for_each_word(
          {grid.board, 1}, control, [&](std::size_t, WordId word) { found.insert(word); },
          [](std::size_t, const auto&) {});
      EXPECT_EQ(found, expected);
    }

    const Board plain = Board::parse("abcd/dcab/bd.a/cabc");
    expected.clear();
    PathWalker().walk(Grid::whole(plain, adjacency), request, 1 << 30, 0,
                      [&](WordId word, Steps) { expected.insert(word); });
    for (const NamedKernel& kernel : available_kernels()) {
      Search search(words, adjacency, narrow_at_once(kernel.advance_narrow));
      WordCounts counts(words);
      search.for_each_word({&plain, 1}, control, Search::OnlyCount{.counts = &counts},
                           [](std::size_t, const auto&) {});
      for (const WordId word : words.trie.words)
        EXPECT_EQ(counts.totals()[word], expected.count(word)) << kernel.name << seed;
      narrow += search.usage().narrow;
    }
  }
  EXPECT_EQ(narrow, 64 * available_kernels().size());  // All those that do not wrap.
}

// Too long for the naive search, and long enough to make the exact one guess. The lazy search
// decides these alone, and shares no code with it.
TEST(Search, WordsThatNearlyFillTheBoard) {
  std::size_t found = 0;
  std::size_t absent = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Strings tiles = split(seed % 2 == 0 ? "a b c d e ? ? ? ? ?" : "a a b b ? [ab]");
    std::string text;
    for (int i = 0; i < 16; ++i) text += random.pick(tiles);
    Strings words(15);
    for (std::string& word : words) {
      for (int i = 12 + random.below(5); i > 0; --i)
        word += static_cast<char>('a' + random.below(seed % 2 == 0 ? 6 : 2));
    }
    const Board board = Board::parse(text);
    const Dictionary dictionary = Dictionary::from_words(words);
    const Rules rules{.wrap = seed % 5 == 0, .diagonals = seed % 3 != 0};
    const SolveOptions options{.through = seed % 4 == 3 ? std::optional(Cell{0, 0}) : std::nullopt};
    Scorer lazy(dictionary, rules, {.budget = budget_of<0>, .lazy_paths = 60'000});
    const Strings expected = texts_of(solve(lazy, board, options));
    if (lazy.search().usage().exact > 0) continue;
    SCOPED_TRACE(text);
    Scorer exact(dictionary, rules, {.budget = budget_of<0>, .lazy_paths = 0});
    expect_right(exact, board, options, {expected.begin(), expected.end()});
    found += expected.size();
    absent += words.size() - expected.size();
  }
  EXPECT_GT(found, 100);
  EXPECT_GT(absent, 100);
}

TEST(Search, PathThatReturnsFromAfarMayNotReuseItsStart) {
  const Board board = Board::parse("abcdefxxx/klmnopxxx/");
  Solver solver(Dictionary::from_words({"abcdefonmla", "abcdefonmlk"}));
  EXPECT_THAT(texts_of(solver.solve(board, {.paths = false})), ElementsAre("abcdefonmlk"));
  EXPECT_EQ(solver.score(board).words, 1);
}

// The paths from `cell` on that spell a prefix, each of which is a state of the frontier.
std::uint64_t count_states(const Board& board, const std::set<std::string>& prefixes, Cell cell,
                           std::string spelled, Path path) {
  spelled += board.tile(cell);
  if (!prefixes.contains(spelled) || std::count(path.begin(), path.end(), cell) > 0) return 0;
  path.push_back(cell);
  std::uint64_t count = 1;
  for (const Cell step : directions) {
    const Cell next{cell.row + step.row, cell.column + step.column};
    if (is_inside(next, board.size())) count += count_states(board, prefixes, next, spelled, path);
  }
  return count;
}

TEST(Search, EveryKernelTakesEachStateOnceAndGivesThePortablePaths) {
  const Board board = Board::parse("ligdr/manes/ietil/dsrac/sepes");
  const Strings words = sample_words();
  std::set<std::string> prefixes;
  for (const std::string& word : words) {
    for (std::size_t size = 1; size <= word.size(); ++size) prefixes.insert(word.substr(0, size));
  }
  std::uint64_t states = 0;
  for (std::size_t i = 0; i < 25; ++i)
    states += count_states(board, prefixes, cell_at(i, board.size()), "", {});
  ASSERT_GT(states, 8 * Frontier::chunk_size);

  const Dictionary dictionary = Dictionary::from_words(words);
  Scorer portable(dictionary, {}, {.kernel = advance_portable});
  const Solution expected = solve(portable, board);
  for (const auto& [name, kernel, narrow_kernel] : available_kernels()) {
    Scorer narrow(dictionary, {}, narrow_at_once(narrow_kernel));
    EXPECT_EQ(narrow.score(board, {}).words, expected.words.size()) << name;
    EXPECT_EQ(narrow.search().usage().narrow, 1) << name;
    EXPECT_EQ(narrow.search().usage().states, states) << name;
    Scorer scorer(dictionary, {}, {.kernel = kernel});
    const Solution solution = solve(scorer, board);
    EXPECT_EQ(scorer.search().usage().states, states) << name;
    ASSERT_EQ(texts_of(solution), texts_of(expected)) << name;
    for (std::size_t i = 0; i < solution.words.size(); ++i) {
      EXPECT_TRUE(naive::is_path(board, {}, solution.words[i].text, solution.words[i].path));
      EXPECT_EQ(solution.words[i].path, expected.words[i].path) << name;
    }
  }
}

#ifdef __aarch64__
TEST(Search, ArmHasItsKernel) { EXPECT_EQ(available_kernels().front().name, "neon"); }
#endif

TEST(Search, ExceptionInMidSearchCostsTheNextOneNoWord) {
  static int chunks_left = 0;
  const Kernel failing = [](Chunk& chunk, std::size_t first) {
    if (--chunks_left == 0) throw std::bad_alloc();
    return advance_portable(chunk, first);
  };
  const Board board = Board::parse("pers/latg/sine/ters");
  const Dictionary dictionary = Dictionary::from_words(sample_words());
  Scorer scorer(dictionary, {}, {.kernel = failing});
  chunks_left = 6;
  EXPECT_THROW(scorer.score(board, {}), std::bad_alloc);
  EXPECT_EQ(scorer.score(board, {}), Solver(dictionary).score(board));
  chunks_left = 6;
  EXPECT_THROW(solve(scorer, board), std::bad_alloc);
  EXPECT_EQ(texts_of(solve(scorer, board)), texts_of(Solver(dictionary).solve(board)));
}

TEST(Search, BatchesOfAnyLengthScoreAsSingleBoardsDo) {
  std::vector<Board> boards;
  const Dictionary english = Dictionary::builtin();
  generate(english, {}, {.count = 150}, [&](const Board& board) { boards.push_back(board); });
  boards[70] = Board::parse(repeat("seat", 25));
  for (const Dictionary& dictionary :
       {english, Dictionary::from_words(split("tea eat toe quit ten net seat"))}) {
    Solver solver(dictionary);
    const std::vector<Score> scores = solver.score(boards);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const Solution solution = solver.solve(boards[i]);
      EXPECT_EQ(scores[i], (Score{solution.points, solution.words.size()}));
    }
  }
}

TEST(Search, TracingByCellsGivesThePlainPath) {
  const Family family{
      .tiles = split("a b c a b . [ab] [ca]"), .letters = split("a b c"), .most_side = 8};
  std::size_t traced = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const RandomGame game(family, seed);
    const Dictionary dictionary = game.dictionary();
    const WordSet& words = WordSet::of(dictionary);
    const Grid grid = Grid::whole(game.boards[0], {});
    Tracer tracer(grid, words.lexicon.alphabet);
    for (const WordId word : words.trie.words) {
      for (std::size_t end = 0; end < area(grid.size); ++end) {
        Path quick;
        Path plain;
        const Symbols symbols = words.lexicon.symbols(word);
        const bool found = tracer.trace_plainly(symbols, cell_at(end, grid.size), plain);
        ASSERT_EQ(tracer.trace(symbols, cell_at(end, grid.size), quick), found) << seed;
        ASSERT_EQ(quick, plain) << seed;
        traced += found ? 1 : 0;
      }
    }
  }
  EXPECT_GT(traced, 500);
}

TEST(Search, HugeBoardGivesTheSamePathsOnAnyThreads) {
  const Dictionary dictionary = Dictionary::builtin(Vocabulary::common);
  Board board;
  generate(dictionary, {}, {.size = Size{70, 90}}, [&](const Board& made) { board = made; });
  Scorer whole(dictionary, {});
  Scorer windowed(dictionary, {}, {.window_side = 16});
  double progress = 0;
  const Solution one = solve(windowed, board, {}, {.threads = 1});
  const Solution many = solve(
      windowed, board, {.on_progress = [&](double share) { progress = share; }}, {.threads = 5});
  EXPECT_EQ(progress, 1);
  ASSERT_EQ(texts_of(one), texts_of(solve(whole, board)));
  ASSERT_EQ(texts_of(one), texts_of(many));
  for (std::size_t i = 0; i < one.words.size(); ++i) {
    EXPECT_EQ(one.words[i].path, many.words[i].path);
    EXPECT_TRUE(naive::is_path(board, {}, one.words[i].text, one.words[i].path));
  }
}

}  // namespace
}  // namespace boggle::detail
