// Every way to search, against the naive search, on small alphabets full of repeats.

#include <algorithm>
#include <set>

#include "game/solution.hpp"
#include "random.hpp"
#include "search/engine.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"

namespace boggle {
namespace {

struct Strategy {
  std::string name;
  Tuning tuning;
};

std::vector<Strategy> strategies() {
  constexpr std::uint64_t unlimited = std::uint64_t{1} << 60;
  std::vector<Strategy> all = {{"default", {}},
                               {"exact", {.budget = 0, .short_list_words_a_grid = 0}},
                               {"handover", {.budget = 30, .short_list_words_a_grid = 0}},
                               {"windows", {.window_side = 2}},
                               {"exact_windows", {.budget = 0, .window_side = 3}},
                               {"short_list", {.short_list_words_a_grid = 1000}}};
  for (const auto& [name, kernel] : available_kernels()) {
    all.push_back({std::string(name), {kernel, unlimited, 128, 0}});
  }
  return all;
}

struct Family {
  Strings tiles;
  Strings letters;
  int most_side = 5;
  int longest_word = 7;
  bool odd_rules = true;
  int rounds = 40;
};

class Puzzle {
 public:
  Puzzle(const Family& family, std::uint64_t seed) : family_(family), random_(seed) {
    rules.min_length = 1 + random_.below(3);
    rules.wrap = family.odd_rules && random_.below(3) == 0;
    rules.diagonals = !family.odd_rules || random_.below(3) != 0;
    for (int i = 0; i < 3; ++i) boards.push_back(random_board());
    words = family.letters;
    for (int i = 0; i < 20; ++i) {
      words.push_back(random_word());
      words.push_back(random_walk(random_.pick(boards)));
    }
  }

  Dictionary dictionary() const { return Dictionary::from_words(words, Language::named("none")); }
  Cell random_cell(const Board& board) {
    return cell_at(random_.below(area(board.size())), board.size());
  }

  Rules rules;
  std::vector<Board> boards;
  Strings words;

 private:
  Board random_board() {
    const Size size{1 + random_.below(family_.most_side), 1 + random_.below(family_.most_side)};
    std::string text;
    for (std::size_t i = 1; i <= area(size); ++i) {
      text += random_.pick(family_.tiles) + (cell_at(i, size).column == 0 ? "/" : "");
    }
    return Board::parse(text, {.language = Language::named("none")});
  }

  std::string random_word() {
    std::string word;
    for (int i = random_.below(family_.longest_word); i >= 0; --i)
      word += random_.pick(family_.letters);
    return word;
  }

  // It may cross itself or an edge, which makes for near misses.
  std::string random_walk(const Board& board) {
    std::string word;
    const Size size = board.size();
    Cell cell = random_cell(board);
    Cell step = random_.pick(directions);
    for (int i = random_.below(family_.longest_word); i >= 0; --i) {
      const std::string tile = board.tile(cell);
      word += tile == "?" || tile == "." ? random_.pick(family_.letters)
                                         : tile.substr(0, tile.find('|'));
      if (random_.below(3) == 0) step = random_.pick(directions);
      cell = {(cell.row + step.row + size.rows) % size.rows,
              (cell.column + step.column + size.columns) % size.columns};
    }
    return word;
  }

  const Family& family_;
  Random random_;
};

void expect_right(Engine& engine, const Board& board, const SolveOptions& options,
                  const std::set<std::string>& expected) {
  const Solution solution = describe(engine.find(board, options, {}), engine);
  EXPECT_EQ(texts_of(solution), Strings(expected.begin(), expected.end()));
  EXPECT_THAT(solution.undecided, IsEmpty());
  for (const Word& word : solution.words) {
    EXPECT_TRUE(!options.paths || naive::is_path(board, engine.rules(), word.text, word.path))
        << word.text;
    EXPECT_TRUE(!options.through ||
                std::count(word.path.begin(), word.path.end(), *options.through) == 1);
  }
}

void compare_with_naive(const Family& family) {
  for (int seed = 0; seed < family.rounds && !testing::Test::HasFailure(); ++seed) {
    Puzzle puzzle(family, static_cast<std::uint64_t>(seed));
    const Board& board = puzzle.boards[0];
    const Cell through = puzzle.random_cell(board);
    const auto expected = naive::solve(board, puzzle.rules, puzzle.words);
    const auto expected_through = naive::solve(board, puzzle.rules, puzzle.words, through);
    std::vector<Score> expected_scores;
    for (const Board& each : puzzle.boards)
      expected_scores.push_back(naive::score(each, puzzle.rules, puzzle.words));

    const Dictionary dictionary = puzzle.dictionary();
    for (const auto& [name, tuning] : strategies()) {
      SCOPED_TRACE(name + ", seed " + std::to_string(seed) + ", " + board.to_string());
      Engine engine(dictionary, puzzle.rules, tuning);
      expect_right(engine, board, {}, expected);
      expect_right(engine, board, {.paths = false}, expected);
      expect_right(engine, board, {.through = through}, expected_through);
      std::vector<Score> scores(puzzle.boards.size());
      engine.score(puzzle.boards, {}, scores);
      EXPECT_EQ(scores, expected_scores);
    }
  }
}

Strings letters_from(char32_t first, char32_t count) {
  Strings letters(count);
  for (char32_t i = 0; i < count; ++i) append_utf8(letters[i], first + i);
  return letters;
}

TEST(Search, QuAmongQAndU) {
  compare_with_naive({.tiles = {"[qu]", "[qu]", "u", "a", "q"},
                      .letters = {"q", "u", "a"},
                      .odd_rules = false,
                      .rounds = 100});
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

TEST(Search, FullBitboards) {
  compare_with_naive({.tiles = letters_from('a', 6),
                      .letters = letters_from('a', 6),
                      .most_side = 8,
                      .odd_rules = false});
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
        {.tiles = tiles, .letters = letters, .most_side = 4, .longest_word = 5, .rounds = 4});
    compare_with_naive({.tiles = all_tiles, .letters = letters, .most_side = 9, .rounds = 4});
  }
}

TEST(Search, PathThatReturnsFromAfarMayNotReuseItsStart) {
  const Board board = Board::parse("abcdefxxx/klmnopxxx/");
  Solver solver(Dictionary::from_words({"abcdefonmla", "abcdefonmlk"}));
  EXPECT_THAT(texts_of(solver.solve(board, {.paths = false})), ElementsAre("abcdefonmlk"));
  EXPECT_EQ(solver.score(board).words, 1);
}

TEST(Search, KernelsAgreeOnPathsAndStatesWithManyFullChunks) {
  const Board board = Board::parse("ligdr/manes/ietil/dsrac/sepes");
  std::set<std::pair<std::uint64_t, std::string>> results;
  for (const auto& kernel : available_kernels()) {
    Engine engine(Dictionary::builtin(), {}, {.kernel = kernel.advance});
    std::string paths;
    for (const Word& word : describe(engine.find(board, {}, {}), engine).words) {
      EXPECT_TRUE(naive::is_path(board, {}, word.text, word.path));
      for (const Cell cell : word.path) paths += std::to_string(index_of(cell, board.size())) + " ";
    }
    EXPECT_GT(engine.states(), 20 * chunk_size);
    results.emplace(engine.states(), paths);
  }
  EXPECT_EQ(results.size(), 1);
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

TEST(Search, HugeBoardGivesTheSamePathsOnAnyThreads) {
  const Dictionary dictionary = Dictionary::builtin(Vocabulary::common);
  Board board;
  generate(dictionary, {}, {.size = Size{70, 90}}, [&](const Board& made) { board = made; });
  Engine whole(dictionary, {});
  Engine windowed(dictionary, {}, {.window_side = 16});
  double progress = 0;
  const Solution one = describe(windowed.find(board, {}, {.threads = 1}), windowed);
  const Solution many =
      describe(windowed.find(board, {.on_progress = [&](double share) { progress = share; }},
                             {.threads = 5}),
               windowed);
  EXPECT_EQ(progress, 1);
  ASSERT_EQ(texts_of(one), texts_of(describe(whole.find(board, {}, {}), whole)));
  ASSERT_EQ(texts_of(one), texts_of(many));
  for (std::size_t i = 0; i < one.words.size(); ++i) {
    EXPECT_EQ(one.words[i].path, many.words[i].path);
    EXPECT_TRUE(naive::is_path(board, {}, one.words[i].text, one.words[i].path));
  }
}

}  // namespace
}  // namespace boggle
