// Word searches that are made to order. paths_test.cpp has the solving of straight words.

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"

namespace boggle::word_searches {

const Rules straight{.min_length = 1, .straight = true};

Strings thirty_words(std::uint64_t seed) {
  Strings words;
  for (const std::string& word : sample_words()) {
    if (words.size() < 30 && word.size() >= 3 && word.size() <= 9 &&
        detail::hash_of(word) % 300 == seed)
      words.push_back(word);
  }
  return words;
}

std::vector<Puzzle> made_for(const Order& order, const Rules& rules = straight) {
  std::vector<Puzzle> puzzles;
  const Delivery delivery =
      generate_puzzles(Dictionary::builtin(), rules, order,
                       [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
  EXPECT_TRUE(delivery.complete) << delivery.unmet;
  return puzzles;
}

// Each row, column and diagonal, both ways, with a space after each.
std::string lines_of(const Board& board) {
  std::string lines;
  const auto [rows, columns] = board.size();
  const auto is_inside = [&](int row, int column) {
    return row >= 0 && row < board.size().rows && column >= 0 && column < board.size().columns;
  };
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
    for (int first = 0; first < rows * columns; ++first) {
      Cell cell{first / columns, first % columns};
      if (is_inside(cell.row - step.row, cell.column - step.column)) continue;
      for (; is_inside(cell.row, cell.column);
           cell = {cell.row + step.row, cell.column + step.column})
        lines += board.tile(cell);
      lines += ' ';
    }
  }
  return lines + std::string(lines.rbegin(), lines.rend());
}

int count_in(const std::string& text, const std::string& word) {
  int count = 0;
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) ++count;
  return count;
}

void expect_sound(const Puzzle& puzzle, const Rules& rules) {
  SCOPED_TRACE(puzzle.board.to_string());
  const std::string lines = lines_of(puzzle.board);
  std::string planted;
  for (const auto& [word, path, is_spangram] : puzzle.planted) {
    const std::string reversed(word.rbegin(), word.rend());
    EXPECT_TRUE(naive::is_path(puzzle.board, rules, word, path)) << word;
    EXPECT_EQ(count_in(lines, word), word == reversed ? 2 : 1) << word;
    planted.append(word).append(" ").append(reversed).append(" ");
  }
  for (const std::string& rude : split(contents_of(SOURCE_DIR "/data/english/rude.txt")))
    EXPECT_LE(count_in(lines, rude), count_in(planted, rude)) << rude;
}

TEST(WordSearch, HidesEachWordOnceAndNoRudeOne) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Rules rules = straight;
    rules.backwards = seed % 2 == 0;
    rules.diagonals = seed % 3 != 2;
    const Puzzle puzzle =
        made_for({.seed = seed, .size = Size{15, 15}, .include = thirty_words(seed)}, rules).at(0);
    ASSERT_EQ(puzzle.planted.size(), 30);
    expect_sound(puzzle, rules);
    std::set<std::pair<int, int>> cells;
    std::set<std::pair<int, int>> ways;
    std::size_t letters = 0;
    for (const PlantedWord& word : puzzle.planted) {
      for (const Cell cell : word.path) cells.emplace(cell.row, cell.column);
      ways.emplace(word.path[1].row - word.path[0].row, word.path[1].column - word.path[0].column);
      letters += word.path.size();
    }
    EXPECT_GE(letters - cells.size(), 10) << "too few words cross";
    EXPECT_EQ(ways.size(), (rules.backwards ? 4 : 2) * (rules.diagonals ? 2 : 1));
  }
}

TEST(WordSearch, KeepsShortWordsSingleAndNestedOnesWithin) {
  Strings notices;
  const Order order{.size = Size{20, 20},
                    .include = {"cat", "catalog", "stop", "pots", "level", "ne", "se"},
                    .on_notice = [&](const std::string& notice) { notices.push_back(notice); }};
  expect_sound(made_for(order).at(0), straight);
  EXPECT_THAT(notices, testing::Contains(HasSubstr(R"("cat" is part of "catalog")")));
}

TEST(WordSearch, SpreadsWordsAndMeetsOtherConditions) {
  std::size_t words = 0;
  for (const Puzzle& puzzle :
       made_for({.size = Size{10, 10}, .spread = thirty_words(1), .few_boards = true})) {
    expect_sound(puzzle, straight);
    words += puzzle.planted.size();
  }
  EXPECT_EQ(words, 30);

  const Rules rules{.straight = true};
  const Order order{.size = Size{5, 5},
                    .words = {25},
                    .include = {"quiet"},
                    .avoid = Dictionary::from_words({"ate", "es"}),
                    .no_dead_tiles = true};
  const Board board = made_for(order, rules).at(0).board;
  const Solution solution = Solver(Dictionary::builtin(), rules).solve(board, {.tiles = true});
  EXPECT_GE(solution.words.size(), 25);
  EXPECT_THAT(solution.uses, testing::Each(testing::Each(testing::Gt(0))));
  EXPECT_EQ(count_in(lines_of(board), "ate") + count_in(lines_of(board), "es"), 0);
}

TEST(WordSearch, NamesTheWordsThatDoNotFit) {
  const auto unmet = [](const Order& order) {
    return generate(Dictionary::from_words({"tie"}), straight, order, [](const Board&) {}).unmet;
  };
  EXPECT_THAT(unmet({.size = Size{4, 5}, .include = {"planet", "moon", "ice cream"}}),
              HasSubstr(R"("planet", "ice cream": a line)"));
}

TEST(StraightWords, AreJudgedAndOptimized) {
  Solver solver(Dictionary::builtin(), {.straight = true, .backwards = false});
  const Board board = Board::parse("cat/are/wed", solver.rules().board_options());
  std::vector<Verdict> verdicts;
  for (const Ruling& ruling : check_words(solver, board, {"cat", "car", "dew"}))
    verdicts.push_back(ruling.verdict);
  for (const Ruling& ruling :
       check_paths(solver, board, {{{0, 0}, {0, 1}, {1, 1}}, {{2, 2}, {2, 1}, {2, 0}}}))
    verdicts.push_back(ruling.verdict);
  EXPECT_THAT(verdicts, ElementsAre(Verdict::ok, Verdict::not_on_board, Verdict::not_on_board,
                                    Verdict::not_a_path, Verdict::not_a_path));
  EXPECT_THAT(error_from([&] { Solver(solver.dictionary(), {.backwards = false}); }),
              HasSubstr("straight"));

  const Strings words = {"tea", "eat", "ate", "tee", "zea"};
  for (const Rules& rules : {solver.rules(), Rules{}}) {
    for (const ScoredBoard& best : optimize(Dictionary::from_words(words), rules,
                                            {.size = Size{3, 3}, .top = 3, .include = {"x y z"}})) {
      EXPECT_EQ(best.score, naive::score(best.board, rules, words));
      EXPECT_GE(best.score.words, 2);
      EXPECT_THAT(naive::solve(best.board, rules, {"xyz"}), ElementsAre("xyz"));
    }
  }
}

}  // namespace boggle::word_searches
