// Best paths, all paths and hints, by every way to find them, against the naive search.

#include <algorithm>
#include <map>
#include <set>

#include "game/solution.hpp"
#include "search/paths/step_counter.hpp"
#include "support/naive.hpp"
#include "support/random_game.hpp"

namespace boggle::detail {
namespace {

using Paths = std::map<naive::Route, Points>;
using Counts = std::vector<std::vector<std::size_t>>;

std::vector<Tuning> tunings() {
  std::vector<Tuning> all = {
      {},
      {.listing_patience = 0},
      {.listing_patience = 2},
      {.budget = [](std::uint64_t, std::uint64_t) { return std::uint64_t{10}; }},
      {.window_side = 2}};
  for (const NamedKernel& kernel : available_kernels()) all.push_back({.kernel = kernel.advance});
  return all;
}

void give_values(Rules& rules, int seed) {
  if (seed % 4 == 0) rules.points = {0, 0, 5};
  if (seed % 3 == 0) rules.percent_by_length = {100, 100, 100, 150, 250};
  if (seed % 5 < 2) rules.extra_for_several_letters = 5;
  if (seed % 2 == 0) rules.either_or_value = 20;
  rules.values = {{"a", 1}, {"b", 4}, {"c", seed % 7}};
  if (seed % 6 == 1) rules.values["ab"] = 3;
}

std::map<std::string, Paths> paths_by_word(const RandomGame& game, std::optional<Cell> through) {
  std::map<std::string, Paths> found;
  for (const std::string& word : naive::solve(game.boards[0], game.rules, game.words, through))
    found[word] = naive::paths(game.boards[0], game.rules, word, through);
  return found;
}

std::pair<Counts, Counts> starts_and_uses(const std::map<std::string, Paths>& words, Size size) {
  Counts starts(static_cast<std::size_t>(size.rows),
                std::vector<std::size_t>(static_cast<std::size_t>(size.columns)));
  Counts uses = starts;
  const auto count = [](Counts& counts, const std::set<std::pair<int, int>>& cells) {
    for (const auto& [row, column] : cells)
      ++counts[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
  };
  for (const auto& [word, paths] : words) {
    std::set<std::pair<int, int>> first;
    std::set<std::pair<int, int>> any;
    for (const auto& [route, points] : paths) {
      first.insert(route[0]);
      any.insert(route.begin(), route.end());
    }
    count(starts, first);
    count(uses, any);
  }
  return {starts, uses};
}

void expect_right(const Word& word, const Paths& paths, std::size_t most) {
  SCOPED_TRACE(word.text);
  Points best = 0;
  for (const auto& [route, points] : paths) best = std::max(best, points);
  EXPECT_EQ(word.points, best);
  ASSERT_TRUE(paths.contains(naive::route_of(word.path)));
  EXPECT_EQ(paths.at(naive::route_of(word.path)), best);

  std::set<naive::Route> listed;
  for (const auto& path : word.paths) {
    if (paths.contains(naive::route_of(path))) listed.insert(naive::route_of(path));
  }
  EXPECT_EQ(listed.size(), word.paths.size());
  EXPECT_EQ(listed.size(), std::min(most, paths.size()));
  EXPECT_EQ(word.more_paths, paths.size() > most);
}

void expect_right(const RandomGame& game, const SolveOptions& options) {
  const Board& board = game.boards[0];
  const Dictionary dictionary = game.dictionary();
  const auto expected = paths_by_word(game, options.through);
  auto everywhere = paths_by_word(game, {});
  std::erase_if(everywhere, [&](const auto& word) { return !expected.contains(word.first); });
  const auto [starts, uses] = starts_and_uses(everywhere, board.size());
  for (const Tuning& tuning : tunings()) {
    Scorer scorer(dictionary, game.rules, tuning);
    const Solution solution = solve(scorer, scorer.words().trie, board, options, {});
    ASSERT_EQ(solution.words.size(), expected.size());
    for (const Word& word : solution.words)
      expect_right(word, expected.at(word.text), options.max_paths);
    EXPECT_EQ(solution.starts, starts);
    EXPECT_EQ(solution.uses, uses);
  }
}

void expect_right_totals(const RandomGame& game) {
  std::vector<Score> expected;
  for (const Board& board : game.boards)
    expected.push_back(naive::score(board, game.rules, game.words));
  const Dictionary dictionary = game.dictionary();
  for (const Tuning& tuning : tunings()) {
    std::vector<Score> scores(expected.size());
    Scorer(dictionary, game.rules, tuning).score(game.boards, {}, scores);
    EXPECT_EQ(scores, expected);
  }
}

void expect_right_traces(const RandomGame& game) {
  std::map<naive::Route, Points> best;
  for (const auto& [word, paths] : paths_by_word(game, {})) {
    for (const auto& [route, points] : paths) best[route] = std::max(best[route], points);
  }
  Solver solver(game.dictionary(), game.rules);
  std::size_t index = 0;
  for (const auto& [route, points] : best) {
    if (index++ % (1 + best.size() / 20) != 0) continue;
    std::vector<Cell> path;
    for (const auto& [row, column] : route) path.push_back({row, column});
    const Ruling ruling = check_paths(solver, game.boards[0], {path}).at(0);
    EXPECT_EQ(ruling.verdict, Verdict::ok);
    EXPECT_EQ(ruling.points, points);
  }
}

void compare_paths_with_naive(const Family& family, bool are_straight = false) {
  for (int seed = 0; seed < family.rounds && !testing::Test::HasFailure(); ++seed) {
    RandomGame game(family, static_cast<std::uint64_t>(seed));
    if (!family.marks.empty()) give_values(game.rules, seed);
    game.rules.straight = are_straight;
    game.rules.backwards = !are_straight || seed % 3 != 0;
    SCOPED_TRACE("seed " + std::to_string(seed) + ", " + game.boards[0].to_string());
    expect_right(game, {.all_paths = true, .max_paths = seed % 2 == 0 ? 3U : 1000U, .tiles = true});
    expect_right(game, {.through = game.random_cell(game.boards[0]),
                        .all_paths = true,
                        .max_paths = 4,
                        .tiles = true});
    expect_right_totals(game);
    expect_right_traces(game);
  }
}

const Strings abc = {"a", "b", "c"};
const Strings every_tile = {"a",    "b",     "c",         "a",     "b",    "z",     ".",   "?",
                            "[ab]", "[a|b]", "[a|ab|ba]", "[ab-]", "[c-]", "[-ca]", "[-b]"};
const Strings every_mark = {"", "", "", "", ":dl", ":tl", ":dw", ":tw", ":7", ":0", ":9:dw"};

TEST(Paths, InStraightLines) {
  compare_paths_with_naive({.tiles = every_tile, .letters = abc, .most_side = 6, .rounds = 30},
                           true);
  compare_paths_with_naive({.tiles = every_tile, .letters = abc, .rounds = 15, .marks = every_mark},
                           true);
}

TEST(Paths, WithoutValues) {
  compare_paths_with_naive(
      {.tiles = every_tile, .letters = abc, .most_side = 4, .longest_word = 5});
}

TEST(Paths, PlainLettersWithBonuses) {
  compare_paths_with_naive(
      {.tiles = abc, .letters = abc, .most_side = 4, .longest_word = 6, .marks = every_mark});
}

TEST(Paths, EveryKindOfTileWithBonuses) {
  compare_paths_with_naive({.tiles = every_tile,
                            .letters = abc,
                            .most_side = 4,
                            .longest_word = 5,
                            .rounds = 80,
                            .marks = every_mark});
}

TEST(Paths, LargeBoardsWithBonuses) {
  compare_paths_with_naive({.tiles = {"a", "b", "c", "d", "e", "f", ".", ".", "[ab-]", "[d|ef]"},
                            .letters = {"a", "b", "c", "d", "e", "f"},
                            .most_side = 13,
                            .longest_word = 5,
                            .rounds = 10,
                            .marks = every_mark});
}

TEST(Paths, WildcardsForLettersThatTheBoardLacks) {
  compare_paths_with_naive({.tiles = {"a", "b", "?", "?", ".", "[ab]"},
                            .letters = {"a", "b", "c", "d"},
                            .most_side = 4,
                            .longest_word = 5,
                            .rounds = 20,
                            .marks = every_mark});
}

// The words are long for these boards, so the best set of prizes often has no real path.
TEST(Paths, ManyWildcardsWithBonuses) {
  compare_paths_with_naive({.tiles = {"a", "b", "c", "[ab]", ".", "?", "?", "?", "?", "?", "?"},
                            .letters = {"a", "b", "c", "d"},
                            .most_side = 3,
                            .longest_word = 8,
                            .odd_rules = false,
                            .marks = {"", "", "", "", ":tl", ":dw", ":tw", ":7"}});
}

// A deadline is brought forward by the time that writing them out will take.
TEST(Paths, ListingTellsJustWhatItEndsUpHolding) {
  const Dictionary dictionary = Dictionary::from_words(split("abc abd bad cab abba"));
  const std::vector<WordId> words = {0, 1, 2, 3, 4};
  const Board board = Board::parse("????/????/????/????");
  const Control control;
  for (const Tuning& tuning : tunings()) {
    Scorer scorer(dictionary, {}, tuning);
    std::ptrdiff_t paths = 0;
    std::ptrdiff_t cells = 0;
    const auto on_held = [&](std::ptrdiff_t more_paths, std::ptrdiff_t more_cells) {
      paths += more_paths;
      cells += more_cells;
    };
    const Hints hints = scorer.search().hints(board, scorer.request(control));
    EXPECT_THAT(hints.list_paths(words, 1000, on_held), testing::SizeIs(5));
    EXPECT_EQ(paths, 4 * 408 + 1000);  // A 4x4 board has 408 paths of three tiles.
    EXPECT_EQ(cells, 4 * 408 * 3 + 1000 * 4);
  }
}

TEST(Paths, TilesOfLargeBoardsWordByWord) {
  const Family family{.tiles = split("a b c d e f . . ? [d|ef]"),
                      .letters = split("a b c d e f g"),
                      .most_side = 45,
                      .longest_word = 4};
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const RandomGame game(family, seed);
    const Board& board = game.boards[0];
    const auto [starts, uses] = starts_and_uses(paths_by_word(game, {}), board.size());
    Scorer scorer(game.dictionary(), game.rules, {.listing_patience = 1});
    const Solution solution = solve(scorer, scorer.words().trie, board, {.tiles = true}, {});
    EXPECT_EQ(solution.starts, starts) << seed;
    EXPECT_EQ(solution.uses, uses) << seed;
  }
}

TEST(Paths, CountingStepsGivesUpOnlyWhereWalkingWould) {
  const Family family{.tiles = split("a b ? ? . [ab]"), .letters = abc, .longest_word = 5};
  int given_up = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const RandomGame game(family, seed);
    Scorer scorer(game.dictionary(), game.rules);
    const Control control;
    const Request request = scorer.request(control);
    const Grid grid = Grid::whole(game.boards[0], Adjacency(game.rules));
    if (!has_too_many_steps(grid, request, seed, 20)) continue;
    ++given_up;
    EXPECT_FALSE(PathWalker().walk(grid, request, seed, 20, [](WordId, Steps) {})) << seed;
  }
  EXPECT_GT(given_up, 20);
}

TEST(Paths, AStoppedSearchCountsTheTilesOfJustItsWords) {
  const Board board = Board::parse("[?:tw]e??/?[?:dl]s?/t??[a:dw]/??[?:tl]?");
  Strings words;
  for (const std::string& word : sample_words()) {
    if (word.ends_with("ets")) words.push_back(word);
  }
  Rules rules;
  rules.add_values({{"a", 1}, {"e", 2}, {"s", 3}});
  Scorer scorer(Dictionary::from_words(words), rules, {.listing_patience = 1});
  Solver solver(scorer.dictionary(), rules);
  for (int most_polls = 0; most_polls < 400; most_polls += 1 + most_polls / 3) {
    int polls = 0;
    const std::function<bool()> poll = [&] { return ++polls > most_polls; };
    const Solution part =
        solve(scorer, scorer.words().trie, board, {.tiles = true}, {.poll = &poll});
    const Solution whole = solver.solve_words(board, texts_of(part), {.tiles = true});
    EXPECT_EQ(part.points, whole.points) << most_polls;
    EXPECT_EQ(part.uses, whole.uses) << most_polls;
  }
}

// Each word has more paths than could ever be listed.
TEST(Paths, OneLetterEverywhere) {
  const std::string board = "[a:tw]aaaaaa[a:dl]/" + repeat("aaaaaaaa/", 6) + "[a:tl]aaaaaa[a:dw]";
  Rules rules;
  rules.add_values({{"a", 1}});
  Solver solver(Dictionary::from_words({repeat("a", 8), repeat("a", 15), repeat("a", 22)}), rules);
  const Solution solution = solver.solve(Board::parse(board), {.all_paths = true, .tiles = true});
  ASSERT_EQ(solution.words.size(), 3);
  EXPECT_EQ(solution.words[0].points, 8 * 6);
  EXPECT_EQ(solution.words[1].points, (15 + 2) * 6);
  EXPECT_EQ(solution.words[2].points, (22 + 3) * 6);
  EXPECT_EQ(solution.words[2].paths.size(), 100);
  EXPECT_EQ(solution.uses, Counts(8, std::vector<std::size_t>(8, 3)));
  EXPECT_EQ(solution.starts, solution.uses);
}

}  // namespace
}  // namespace boggle::detail
