// The narrow search against the naive one, and at its limits.

#include <map>

#include "scoring/scorer.hpp"
#include "support/naive.hpp"
#include "support/random_game.hpp"
#include "support/tunings.hpp"

namespace boggle::detail {
namespace {

// Many boards of a few sizes, so that batches are full and mixed. Returns how many boards each
// narrow kernel settled.
std::uint64_t compare_batches_with_naive(const Family& family) {
  const std::vector<Size> sizes = {{1, 3}, {3, 3}, {4, 4}, {4, 4}, {5, 5}, {4, 6},
                                   {9, 3}, {3, 7}, {5, 6}, {6, 2}, {2, 8}};
  std::uint64_t narrow = 0;
  for (std::uint64_t seed = 0; std::cmp_less(seed, family.rounds) && !testing::Test::HasFailure();
       ++seed) {
    RandomGame game(family, seed);
    game.rules.wrap = false;
    Random random(seed);
    const std::vector<Size> own_sizes = {random.pick(sizes), sizes[seed % sizes.size()]};
    std::vector<Board> boards;
    std::vector<Score> expected;
    std::map<std::string, std::uint64_t> expected_counts;
    while (boards.size() < 70) {
      boards.push_back(game.random_board(random.pick(own_sizes)));
      expected.push_back(naive::score(boards.back(), game.rules, game.words));
      for (const std::string& word : naive::solve(boards.back(), game.rules, game.words))
        ++expected_counts[word];
    }
    const Dictionary dictionary = game.dictionary();
    const WordSet& words = WordSet::of(dictionary);
    for (const NamedKernel& kernel : available_kernels()) {
      SCOPED_TRACE(std::string(kernel.name) + ", seed " + std::to_string(seed));
      Scorer scorer(dictionary, game.rules, narrow_at_once(kernel.advance_narrow));
      WordCounts counts(words);
      for (WordCounts* const given : {&counts, static_cast<WordCounts*>(nullptr)}) {
        std::vector<Score> scores(boards.size());
        scorer.score(boards, {}, scores, given);
        EXPECT_EQ(scores, expected);
      }
      for (const WordId word : words.trie.words) {
        const std::string text(words.lexicon.spelling(word));
        EXPECT_TRUE(words.lexicon.length(word) < game.rules.min_length ||
                    counts.totals()[word] == expected_counts[text])
            << text;
      }
      narrow += scorer.search().usage().narrow;
    }
  }
  return narrow / available_kernels().size();
}

TEST(Search, NarrowBatchesScoreAndCountAsTheNaiveSearchDoes) {
  const Strings tiles = split(repeat("a b c d e f u u [qu] ", 8) + ". q z [ab]");
  const Strings letters = split("a b c d e f q qu u");
  EXPECT_GT(compare_batches_with_naive(
                {.tiles = tiles, .letters = letters, .longest_word = 9, .rounds = 12}),
            600);
}

TEST(Search, NarrowBatchesTakeAnyAlphabet) {
  for (const char32_t first : {U'а', U'一'}) {
    for (const char32_t count : {4U, 5U, 32U}) {  // With a to z, that fills the symbols and more.
      Strings letters = letters_from('a', 26);
      for (const std::string& letter : letters_from(first, count)) letters.push_back(letter);
      const Strings tiles = {"a", "e", "u", "[qu]", letters[26], letters[27], letters[28]};
      EXPECT_GT(compare_batches_with_naive({.tiles = tiles, .letters = letters, .rounds = 3}), 0);
    }
  }
}

TEST(Search, NarrowSearchLeavesWhatIsPastItsLimits) {
  Tuning tuning = narrow_at_once();
  tuning.budget = budget_of<1ULL << 60>;
  const Board qus = Board::parse("qqqqq/....q/qqqqq/q..../qqqq.");
  for (const int count : {15, 16}) {
    Scorer scorer(Dictionary::from_words({repeat("qu", count)}), {.diagonals = false}, tuning);
    EXPECT_EQ(scorer.score(qus, {}), (Score{11, 1}));
    EXPECT_EQ(scorer.search().usage().narrow, count == 15 ? 1 : 0);
  }

  const Board crowded = Board::parse(repeat("a", 25));
  Scorer on_budget(Dictionary::from_words({repeat("a", 25), repeat("a", 26)}), {},
                   narrow_at_once());
  EXPECT_EQ(on_budget.score(crowded, {}), (Score{11, 1}));
  EXPECT_EQ(on_budget.search().usage().narrow, 0);

  // Its longest paths are more than a level has room for.
  Scorer scorer(Dictionary::from_words({repeat("a", 8)}), {}, tuning);
  EXPECT_EQ(scorer.score(crowded, {}), (Score{11, 1}));
  EXPECT_EQ(scorer.search().usage().narrow, 0);
}

TEST(Search, MarksOfFoundWordsSurviveTheirCounterWrappingRound) {
  const Dictionary dictionary = Dictionary::from_words({"tea", "eat"});
  // Only the second size is one for the narrow search.
  for (const auto& [rich, poor] : {std::pair("te/ax", "xx/xx"), std::pair("tex/axx", "xxx/xxx")}) {
    const std::vector<Board> boards = {Board::parse(rich), Board::parse(poor)};
    Scorer scorer(dictionary, {}, narrow_at_once());
    for (const int between : {65'534, 65'535}) {
      EXPECT_EQ(scorer.score(boards[0], {}).words, 2);
      for (int i = 0; i < between; ++i) scorer.score(boards[1], {});
    }
    EXPECT_EQ(scorer.score(boards[0], {}).words, 2);
  }
}

TEST(Search, CountsOfWordsOutgrowTheirMarks) {
  const Dictionary dictionary = Dictionary::from_words({"tea", "tee"});
  const std::vector<Board> boards(1000, Board::parse("tea/"));
  std::vector<Score> scores(boards.size());
  Scorer scorer(dictionary, {}, narrow_at_once());
  WordCounts counts(scorer.words());
  for (int i = 0; i < 70; ++i) scorer.score(boards, {}, scores, &counts);
  EXPECT_EQ(scorer.search().usage().narrow, 70'000);
  EXPECT_THAT(counts.totals(), ElementsAre(70'000, 0));
}

}  // namespace
}  // namespace boggle::detail
