#include <thread>

#include "base/processor_time.hpp"
#include "base/random.hpp"
#include "prove/class_search.hpp"
#include "prove/job.hpp"
#include "support/helpers.hpp"
#include "support/naive.hpp"
#include "text/strings.hpp"

namespace proofs {

using namespace boggle;
using detail::Random;

// The least of a board's rotations and reflections, by no code of the prover's.
Strings least_turn(const Board& board) {
  const auto [rows, columns] = board.size();
  std::set<Strings> turns;
  for (int turn = 0; turn < (rows == columns ? 8 : 4); ++turn) {
    Strings tiles;
    for (int i = 0; i < rows * columns; ++i) {
      const int row = turn % 2 == 1 ? rows - 1 - i / columns : i / columns;
      const int column = turn % 4 >= 2 ? columns - 1 - i % columns : i % columns;
      tiles.push_back(board.tile(turn >= 4 ? Cell{column, row} : Cell{row, column}));
    }
    turns.insert(tiles);
  }
  return *turns.begin();
}

struct RandomQuestion {
  explicit RandomQuestion(std::uint64_t seed) : random(seed) {
    const Strings letters =
        language == Language() ? Strings{"a", "s", "qu"} : Strings{"a", "t", "ż"};
    words = letters;
    for (int i = 0; i < 60; ++i) {
      words.emplace_back();
      for (int length = 2 + random.below(5); length > 0; --length)
        words.back() += random.pick(letters);
    }
    words = Strings(words.begin(), (std::sort(words.begin(), words.end()),
                                    std::unique(words.begin(), words.end())));
    rules.min_length = 1 + random.below(3);
    rules.wrap = random.below(4) == 0;
    rules.diagonals = random.below(4) != 0;
    if (random.below(2) == 0) rules.points = {0, 7, 1'000'000'000, 3, 999'999'937};
    question.goal = random.below(3) == 0 ? Goal::words : Goal::points;
    question.megabytes = 1;

    const Size size = random.pick(std::vector<Size>{{1, 4}, {2, 2}, {2, 3}, {3, 2}, {3, 3}});
    Strings any = letters;
    if (language == Language()) any.emplace_back("u");
    const std::vector<Strings> kinds = {any,   any,         any,    {"a"},
                                        {"."}, {"a", "sa"}, {"a-"}, {"-" + letters[1]}};
    const bool is_open = size.rows * size.columns < 6 && random.below(2) == 0;
    std::string text;
    fillings = {""};
    for (int cell = 1; cell <= size.rows * size.columns; ++cell) {
      const Strings& faces =
          is_open
              ? any
              : kinds[fillings.size() > 300 ? 3 + random.below(2U) : random.below(kinds.size())];
      const std::string end = cell % size.columns == 0 ? "/" : "";
      const auto written = [&](const std::string& face) {
        return face == "." ? detail::concat(face, end) : detail::concat("[", face, "]", end);
      };
      text +=
          faces == any ? "?" + end : written(faces[0] + (faces.size() > 1 ? "|" + faces[1] : ""));
      for (const std::string& start : std::exchange(fillings, {})) {
        for (const std::string& face : faces) fillings.push_back(start + written(face));
      }
    }
    question.board_template = Board::parse(text, {language});
  }

  Random random;
  Language language = Language::named(random.below(2) == 0 ? "en" : "none");
  Strings words;
  Rules rules;
  Question question;
  Strings fillings;
};

TEST(Prove, AgreesWithScoringEveryBoard) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    RandomQuestion asked(seed);
    SCOPED_TRACE(seed);
    std::map<Strings, std::int64_t> all;
    std::vector<std::int64_t> values;
    for (const std::string& text : asked.fillings) {
      const Board board = Board::parse(text, {asked.language});
      const Strings turn = least_turn(board);
      if (!all.contains(turn))
        values.push_back(all[turn] = value_of(naive::score(board, asked.rules, asked.words),
                                              asked.question.goal));
    }
    if (seed % 3 != 0) asked.question.at_least = asked.random.pick(values);
    const auto least =
        asked.question.at_least.value_or(*std::max_element(values.begin(), values.end()));
    std::erase_if(all, [&](const auto& entry) { return entry.second < least; });

    const Proof proof =
        prove(Dictionary::from_words(asked.words, asked.language), asked.rules, asked.question);
    std::map<Strings, std::int64_t> found;
    for (const auto& [board, score] : proof.boards)
      found[least_turn(board)] = value_of(score, asked.question.goal);
    EXPECT_TRUE(proof.complete);
    EXPECT_EQ(found, all);
    EXPECT_EQ(proof.boards.size(), all.size());
  }
}

// With its own score as the threshold, a board is reached only if no bound on the way to it is
// lower. The classes are deep enough for merges.
TEST(Prove, NoBoundIsBelowAMembersScore) {
  using namespace detail;
  const ProofJob job(Dictionary::from_words(sample_words()), {},
                     {.goal = Goal::words, .size = Size{3, 4}});
  FillingScorer scorer(job);
  Random random(1);
  Weights weights{};
  std::fill(weights.begin() + 3, weights.end(), 1);
  std::vector<Term> terms(400'000);
  std::vector<TermTree::Edge> edges(2'000'000);
  for (int round = 0; round < 20; ++round) {
    BoardClass boards = job.space.class_of(random.below(job.space.parts()));
    Filling member;
    for (Faces& faces : boards) {
      random.shuffle(faces);
      faces.resize(2);
      member.push_back(faces[0]);
    }
    const ClassLayout layout(boards, job.space.cell_order());
    Watch watch({});
    const auto room = std::span(terms).first(terms.size() / 2);
    const auto listed =
        room.first(list_terms(job.space, job.patterns, boards, layout, weights, room, watch));
    TermTree tree(layout, edges, watch);
    const auto score = static_cast<std::uint32_t>(scorer.score(member, {}).words);
    bool is_reached = false;
    search_class(layout, tree, tree.build(listed, &terms[room.size()]), score, watch,
                 [&](const auto& places) {
                   is_reached = is_reached ||
                                std::count(places.begin(), places.end(), 0U) == std::ssize(places);
                   return score;
                 });
    EXPECT_TRUE(is_reached) << round;
  }
}

Strings lines_of(const Proof& proof) {
  Strings lines;
  for (const auto& found : proof.boards) lines.push_back(found.board.to_string());
  return lines;
}

TEST(Prove, ThreadsAndSplittingForMemoryChangeNothing) {
  const Dictionary words = Dictionary::from_words(sample_words());
  Question question{.board_template = Board::parse("???/l[a|e]t/???"), .at_least = 200};
  const Strings roomy = lines_of(prove(words, {}, question));
  question.megabytes = 1;
  EXPECT_GT(roomy.size(), 1U);
  EXPECT_EQ(lines_of(prove(words, {}, question, {3})), roomy);

  detail::ProofJob job(words, {}, question);
  detail::PartProver prover(job, {});
  for (std::uint64_t part = 0; part < job.space.parts() && prover.splits() == 0; ++part)
    prover.prove(part);
  EXPECT_GT(prover.splits(), 0U);
}

TEST(Prove, AMillionTiesBelowTheBestAreNoFailure) {
#ifndef NDEBUG
  GTEST_SKIP() << "it takes minutes under a sanitizer";
#endif
  const auto best = [](const std::string& word, const char* shape) {
    const Proof proof =
        prove(Dictionary::from_words({word}), {}, {.board_template = Board::parse(shape)}, {2});
    EXPECT_TRUE(proof.complete);
    return lines_of(proof);
  };
  // The ties are in one part, and then spread over many.
  EXPECT_THAT(best("background", "??????????/"), ElementsAre("background/"));
  EXPECT_THAT(best("bacedifo", "[a|b]???????...../"), ElementsAre("bacedifo...../"));
}

TEST(Prove, ACrowdIsRefusedOnlyIfNoBoardIsBetter) {
  detail::ProofJob job(Dictionary::from_words({"tea", "eat", "seas"}), {},
                       {.board_template = Board::parse("????/")});
  const auto prove_in_crowd = [&](std::int64_t value) {
    job.note_crowd(value);
    int times = 6;
    const auto next = [&] { return times-- > 0 ? std::optional<std::uint64_t>(0) : std::nullopt; };
    detail::prove_each(job, {3}, next, [](const auto&) {});
  };
  prove_in_crowd(0);
  EXPECT_EQ(job.threshold(), 2);
  EXPECT_THAT(error_from([&] { prove_in_crowd(2); }), HasSubstr("boards tie at 2"));
}

TEST(Prove, ProgressRisesToTheEndOfAnyShard) {
  const Prover prover(Dictionary::from_words({"tea", "set"}), {},
                      {.size = Size{3, 4}, .at_least = 100});
  for (const Shard shard : {Shard{}, Shard{2, 5}}) {
    std::vector<double> shares;
    ProofState state(prover, {}, shard);
    state.add(prover.prove_parts(state.take_parts(3)));
    EXPECT_TRUE(state.run({3}, [&](double share, auto) { shares.push_back(share); }));
    ASSERT_GT(shares.size(), 8U);
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
    EXPECT_EQ(shares.back(), 1);
  }
}

TEST(Prove, TimeInWhichAThreadDoesNotRunIsNotCounted) {
  constexpr std::chrono::milliseconds nap(300);
  const auto started = detail::processor_time();
  std::thread([&] {
    while (detail::processor_time() < nap) {
    }
  }).join();
  EXPECT_LT(detail::processor_time() - started, nap / 2);
}

TEST(Prove, FindsTheBestWhereNearlyAllBoardsScoreNothing) {
  const Dictionary words = Dictionary::from_words({"jackpots", "abcdefghijklmnoprstuvwxyz"});
  const Proof proof = prove(words, {}, {.board_template = Board::parse("[j|x]a??/s???")});
  ASSERT_FALSE(proof.boards.empty());
  EXPECT_EQ(proof.boards[0].score.points, 11);
}

TEST(Prove, OnlyWholeRecordsOfEveryPartMakeAProof) {
  const Dictionary words = Dictionary::from_words({"tea", "set", "zest"});
  const Prover prover(words, {}, {.size = Size{2, 3}, .at_least = 3});
  ProofState state(prover);
  const auto parts = state.take_parts(1000);
  const std::string most = prover.prove_parts(std::span(parts).subspan(1));
  const std::string last = prover.prove_parts(std::span(parts).first(1));
  state.add(most + most);
  for (std::size_t size = 1; size + 1 < last.size(); ++size)
    EXPECT_THROW(state.add(last.substr(0, size)), Error);
  const Prover other(words, {}, {.size = Size{2, 3}, .at_least = 4});
  EXPECT_THROW(state.add(other.prove_parts(std::span(parts).first(1))), Error);
  EXPECT_FALSE(state.result().complete);
  state.add(last);
  EXPECT_TRUE(state.result().complete);
}

TEST(Prove, AJobNamesJustTheRulesThatMatter) {
  const auto job_under = [](const Rules& rules) {
    return detail::ProofJob(Dictionary::from_words({"tea"}), rules,
                            {.goal = Goal::words, .size = Size{2, 2}})
        .description();
  };
  const std::string points = "\nrules: points - - 1 1 2 3 5 11 11 11 ... bede59dbce40ea09";
  EXPECT_THAT(job_under({}), HasSubstr(points + "\n"));
  EXPECT_THAT(job_under({.wrap = true, .diagonals = false}),
              HasSubstr(points + ", wrap, no diagonals\n"));
  EXPECT_EQ(job_under({.points = {9, 1, 1, 2, 3, 5, 11, 11},
                       .points_from = 2,
                       .sharing = Sharing::kept,
                       .values = {{"a", 1}},
                       .percent_by_length = {50},
                       .extra_for_several_letters = 1,
                       .either_or_value = 1,
                       .q = QTile::qu_with_hint}),
            job_under({}));
}

TEST(Prove, RefusesWhatItCannotBound) {
  const auto refusal = [](const Rules& rules, const Question& question) {
    return error_from([&] { Prover(Dictionary::from_words({"tea"}), rules, question); });
  };
  EXPECT_THAT(refusal({}, {.size = Size{5, 5}}), HasSubstr("25 are free, and the limit is 20"));
  EXPECT_THAT(refusal({}, {.size = Size{4000, 4000}}), HasSubstr("too many cells"));
  EXPECT_THAT(refusal(Rules::named("ruzzle"), {}), HasSubstr("letter values"));
  EXPECT_THAT(refusal({}, {.board_template = Board::parse("[a:dw]?/??")}), HasSubstr("bonuses"));
}

TEST_F(Reference, ProvesThePublishedBoardsOf3x3) {
#ifndef NDEBUG
  GTEST_SKIP() << "it takes minutes under a sanitizer";
#endif
  const Proof proof =
      prove(list("enable2k.txt"), {}, {.size = Size{3, 3}, .at_least = 500}, {.threads = 2});
  EXPECT_TRUE(proof.complete);
  ASSERT_EQ(proof.boards.size(), 42U);
  EXPECT_EQ(proof.boards[0].score.points, 545);
}

}  // namespace proofs
