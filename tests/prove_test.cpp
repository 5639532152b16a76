#include <numeric>
#include <thread>

#include "base/processor_time.hpp"
#include "base/random.hpp"
#include "prove/job.hpp"
#include "prove/terms.hpp"
#include "prove/tree_builder.hpp"
#include "prove/tree_merger.hpp"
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

// Real words, and either-or tiles whose faces are of one class. These give wide nodes, deep
// searches and merges. Half the templates are symmetric.
struct RichQuestion {
  explicit RichQuestion(std::uint64_t seed) : random(seed) {
    rules.min_length = 2 + random.below(3);
    rules.wrap = random.below(8) == 0;
    rules.diagonals = random.below(6) != 0;
    if (random.below(3) == 0) rules.points = {0, 3, 1001, 17, 40'000, 5};
    question.goal = random.below(4) == 0 ? Goal::words : Goal::points;
    question.megabytes = random.below(2) == 0 ? 1 : 100;

    const Size size = random.pick(std::vector<Size>{{2, 3}, {3, 3}, {3, 4}, {4, 4}});
    const auto columns = static_cast<std::size_t>(size.columns);
    const std::size_t cells = static_cast<std::size_t>(size.rows) * columns;
    const std::size_t copies = 1 + random.below(2U);
    std::vector<Strings> faces(cells);
    std::vector<std::size_t> order((cells + copies - 1) / copies);
    std::iota(order.begin(), order.end(), 0U);
    random.shuffle(order);
    std::size_t boards = 1;
    for (const std::size_t cell : order) {
      Strings own = split(random.pick(Strings{"a e i o", "a e i", "s t r n l", "s t r", "s re st l",
                                              "b c d f g m p qu v w x z"}));
      random.shuffle(own);
      if (random.below(8) != 0) own.resize(2);
      const std::size_t more = boards * own.size() * (copies == 2 ? own.size() : 1);
      if (more <= 5000) boards = more;
      if (boards != more) own = {random.pick(Strings{own[0], own[0], own[0], ".", "re-", "-s"})};
      faces[cell] = own;
      if (copies == 2) faces[cells - 1 - cell] = own;
    }

    std::string text;
    for (std::size_t cell = 0; cell < cells; ++cell) {
      const std::string end = (cell + 1) % columns == 0 ? "/" : "";
      const auto written = [&](const std::string& face) {
        return face == "." ? detail::concat(face, end) : detail::concat("[", face, "]", end);
      };
      std::string all;
      for (const std::string& face : faces[cell]) all += (all.empty() ? "" : "|") + face;
      text += written(all);
      for (const std::string& start : std::exchange(fillings, {})) {
        for (const std::string& face : faces[cell]) fillings.push_back(start + written(face));
      }
    }
    question.board_template = Board::parse(text);
  }

  Random random;
  Rules rules;
  Question question;
  Strings fillings{""};
};

TEST(Prove, AgreesWithTheSolverOnRichTemplates) {
  const Dictionary words = Dictionary::from_words(sample_words());
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    RichQuestion asked(seed);
    SCOPED_TRACE(seed);
    detail::Scorer scorer(words, asked.rules);
    std::multimap<std::int64_t, Board, std::greater<>> ranked;
    for (const std::string& text : asked.fillings) {
      const Board board = Board::parse(text);
      ranked.emplace(value_of(scorer.score(board, {}), asked.question.goal), board);
    }
    const auto rank = asked.random.below(std::min<std::ptrdiff_t>(std::ssize(ranked), 200));
    asked.question.at_least = std::next(ranked.begin(), rank)->first;
    ranked.erase(ranked.upper_bound(*asked.question.at_least), ranked.end());

    std::set<Strings> all;
    std::set<Strings> found;
    for (const auto& entry : ranked) all.insert(least_turn(entry.second));
    for (const auto& entry : prove(words, asked.rules, asked.question).boards)
      found.insert(least_turn(entry.board));
    EXPECT_EQ(found, all);
  }
}

// One board of a class, in that class's tree.
struct Member {
  std::vector<detail::Edge> edges_of(detail::Branch branch, std::size_t width) {
    using detail::TermNode;
    forms.insert(branch.node.form());
    if (branch.node.form() == TermNode::chain) return {tree.edge_of_chain(branch)};
    if (branch.node.form() == TermNode::list)
      return {tree.list(branch.node).begin(), tree.list(branch.node).end()};
    std::vector<detail::Edge> edges;
    for (std::size_t slot = 0; slot < width; ++slot) {
      if (const auto child = tree.row(branch.node)[slot]; child.bound > 0)
        edges.emplace_back(slot, child);
    }
    return edges;
  }

  // Of the terms that it meets. No bound on the way may be less.
  int weight_in(detail::Branch branch, std::size_t width) {
    int weight = 0;
    for (const detail::Edge edge : edges_of(branch, width)) {
      if (edge.slot() == detail::ClassLayout::points_slot) weight += edge.bound();
      if (slots.contains(edge.slot()))
        weight += weight_in(edge.child(), tree.layout.width_after(edge.slot()));
    }
    EXPECT_GE(branch.bound, detail::capped(weight));
    return weight;
  }

  const detail::TermTree& tree;
  std::set<std::size_t> slots{};
  std::set<detail::TermNode::Form> forms{};
};

// These classes have too many boards to score, and keys that are too long for a chain. No letter is
// on a member twice, so its terms are just its words.
TEST(Prove, TreesAndTheirMergesHoldAMembersWords) {
  using namespace detail;
  const ProofJob job(Dictionary::from_words(sample_words()), {}, {.size = Size{4, 4}});
  FillingScorer scorer(job);
  Watch watch({});
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random(seed);
    Filling filling;
    for (const char letter : std::string("aeioustrnlcdpmgb"))
      filling.push_back(static_cast<Face>(letter - 'a'));
    random.shuffle(filling);
    BoardClass boards;
    for (const Face own : filling) {
      for (const FaceList& faces : job.space.classes_of(5)) {
        if (std::count(faces.begin(), faces.end(), own) > 0) boards.push_back(faces);
      }
    }
    const Bound weight = seed % 2 == 0 ? 1 : 50;  // The greater one reaches the cap.
    Weights weights{};
    std::fill(weights.begin() + 3, weights.end(), weight);

    const ClassLayout layout(boards, job.space.cell_order());
    Arena arena(100'000'000);
    TermStore terms(layout, weights, arena, watch);
    list_terms(job.space, job.patterns, boards, layout, terms, watch);
    TermTree tree(layout, arena);
    const Branch root = build_tree(tree, terms, watch);
    Member member{tree};
    for (const auto& level : layout.levels) {
      const FaceList& faces = boards[level.cell];
      const auto place = std::find(faces.begin(), faces.end(), filling[level.cell]) - faces.begin();
      member.slots.insert(level.first_slot + static_cast<std::size_t>(place));
    }
    EXPECT_EQ(member.weight_in(root, layout.slots),
              weight * static_cast<int>(scorer.score(filling, {}).words));

    const std::size_t width = layout.levels[0].first_slot;
    std::vector<Branch> children;
    int sum = 0;
    for (const Edge edge : member.edges_of(root, layout.slots)) {
      if (edge.slot() < width) continue;
      children.push_back(edge.child());
      sum += member.weight_in(edge.child(), width);
    }
    EXPECT_EQ(member.weight_in(TreeMerger(tree, watch).merge(children, width), width), sum);
    EXPECT_EQ(member.forms.size(), 3U);
  }
}

TEST(Prove, BlocksOfBoundsAgreeWithTheirPlainTwins) {
  using namespace detail;
  Random random(1);
  for (std::size_t count = bounds_a_block; count < 200; count += bounds_a_block) {
    std::vector<Bound> totals(count);
    std::vector<Bound> more(count);
    for (Bound& total : totals) total = static_cast<Bound>(random.next());
    for (Bound& added : more) added = static_cast<Bound>(random.below(max_bound + 1));
    EXPECT_EQ(greatest_of(totals.data(), count), plain::greatest_of(totals.data(), count));
    std::vector<Bound> expected = totals;
    plain::add_bounds(expected.data(), more.data(), count);
    add_bounds(totals.data(), more.data(), count);
    EXPECT_EQ(totals, expected);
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
