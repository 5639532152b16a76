// The built-in list, its editions, and the choices of words.

#include <algorithm>

#include "support/helpers.hpp"
#include "support/naive.hpp"
#include "words/lexicon_builder.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {
namespace {

Strings spellings_in(const Dictionary& dictionary) {
  const WordSet& words = WordSet::of(dictionary);
  Strings spellings;
  for (const WordId word : words.trie.words) spellings.emplace_back(words.lexicon.spelling(word));
  return spellings;
}

// FNV-1a, of a word to a line.
std::uint32_t checksum_of(const Dictionary& dictionary) {
  std::uint32_t hash = 2166136261;
  for (const std::string& word : spellings_in(dictionary)) {
    for (const char c : word + "\n") hash = (hash ^ static_cast<unsigned char>(c)) * 16777619;
  }
  return hash;
}

Strings having(const Dictionary& dictionary, const std::string& words, bool has = true) {
  Strings some = split(words);
  std::erase_if(some, [&](const std::string& word) { return dictionary.contains(word) != has; });
  return some;
}

Strings lacking(const Dictionary& dictionary, const std::string& words) {
  return having(dictionary, words, false);
}

const std::string rude =
    "fuck fucked motherfuckers shitty bitches asses tits cunts nigger spics faggots raped whores "
    "pissing";

TEST(Builtin, EditionOneIsThatOfTheFirstRelease) {
  EXPECT_EQ(checksum_of(Dictionary::builtin(Vocabulary::common, 1)), 0xc5317da6);
  EXPECT_EQ(checksum_of(Dictionary::builtin(Vocabulary::standard, 1)), 0x299a71ba);
  EXPECT_EQ(checksum_of(Dictionary::builtin(Vocabulary::all, 1)), 0x4d76ea24);
  EXPECT_THAT(error_from([] { Dictionary::builtin(Vocabulary::all, 9); }),
              HasSubstr("no edition 9"));
}

TEST(Builtin, EditionThreeIsEditionTwoWithGrades) {
  const auto grades_in = [](int edition) {
    Solver solver(Dictionary::builtin(Vocabulary::all, edition));
    std::vector<int> grades;
    for (const Word& word : solver.solve_words(Board::parse("th/ea"), split("eath hate the")).words)
      grades.push_back(word.grade);
    return grades;
  };
  EXPECT_THAT(grades_in(3), ElementsAre(9, 1, 1));
  EXPECT_THAT(grades_in(2), ElementsAre(0, 0, 0));
}

TEST(Builtin, BasicIsWhatAChildKnows) {
  const Dictionary basic = Dictionary::builtin(Vocabulary::basic);
  EXPECT_THAT(lacking(basic, "kitten zebras crayon ran because colour dinosaur"), IsEmpty());
  EXPECT_THAT(having(basic, "algorithm jurisdiction fiscal " + rude), IsEmpty());
  EXPECT_THAT(basic.size(), testing::AllOf(testing::Ge(5000), testing::Le(15'000)));
}

TEST(Builtin, HasWhatPeoplePlay) {
  const Dictionary common = Dictionary::builtin(Vocabulary::common);
  EXPECT_THAT(lacking(common, "grey axe tech app apps donut colour cancelled website laptop tofu"),
              IsEmpty());
  EXPECT_THAT(having(common, "silenter whens abaft pyx"), IsEmpty());
  EXPECT_THAT(lacking(Dictionary::builtin(), "qi za vlog emoji silenter gaol " + rude), IsEmpty());
  EXPECT_THAT(having(Dictionary::builtin(), "csc dkl hhd kcal ls x mph etc emmy niagara"),
              IsEmpty());
}

TEST(Builtin, RudeWordsAreOnlyInAll) {
  const std::string every = contents_of(SOURCE_DIR "/data/english/rude.txt") + rude;
  EXPECT_THAT(having(Dictionary::builtin(Vocabulary::standard), every), IsEmpty());
}

TEST(Builtin, CleanDropsRudeWordsFromAnyListAndKeepsInnocentOnes) {
  const std::string innocent =
      "class assess cockatoo titter spiced spices grape therapist analysis cumin swank niggardly "
      "mishit";
  std::istringstream own(rude + " " + innocent);
  for (const Dictionary& clean :
       {DictionaryBuilder().add_builtin().clean().build(),
        DictionaryBuilder().add_builtin(Vocabulary::all, 1).clean().build(),
        DictionaryBuilder().add(own, "own").clean().build()}) {
    EXPECT_THAT(having(clean, rude), IsEmpty());
    EXPECT_THAT(lacking(clean, innocent), IsEmpty());
    EXPECT_EQ(clean.left_out_by("Shitty"), LeftOut::clean);
  }
  EXPECT_THAT(having(DictionaryBuilder().add_builtin(Vocabulary::common, 1).clean().build(), rude),
              IsEmpty());
}

TEST(Builtin, OwnMarksReplaceTheBuiltInOnes) {
  const auto common_of = [](DictionaryBuilder& builder) {
    std::istringstream marks("Qat\nact\nzzzz");
    Strings words;
    Solver solver(builder.mark_common(marks, "marks").build());
    EXPECT_TRUE(solver.dictionary().marks_common());
    for (const Word& word : solver.solve(Board::parse("ca/t[q]")).words)
      words.push_back(word.text + (word.common ? "" : "*"));
    return words;
  };
  const auto own = [](DictionaryBuilder&& builder) {
    std::istringstream list("cat\nact\ntaq");
    return std::move(builder.add(list, "own"));
  };
  EXPECT_THAT(common_of(DictionaryBuilder().add_builtin(Vocabulary::common)),
              ElementsAre("act", "qat"));
  EXPECT_THAT(common_of(DictionaryBuilder().add_builtin(Vocabulary::standard)),
              testing::IsSupersetOf({"act", "cat*", "qat"}));
  DictionaryBuilder builder = own(DictionaryBuilder());
  EXPECT_THAT(common_of(builder), ElementsAre("act", "cat*", "taq*"));
  EXPECT_THAT(common_of(own(DictionaryBuilder()).keep_only_common()), ElementsAre("act"));
  EXPECT_THAT(common_of(own(DictionaryBuilder()).add_builtin(Vocabulary::common)),
              ElementsAre("act", "cat*", "qat", "taq*"));
  EXPECT_FALSE(Dictionary::from_words({"cat"}).marks_common());
}

TEST(Builtin, RulingsTellWhatLeftAWordOut) {
  for (const bool merged : {false, true}) {
    std::istringstream own("zzyx");
    std::istringstream excluded("cat\nqqq");
    DictionaryBuilder builder;
    if (merged) builder.add(own, "own");
    Solver solver(builder.add_builtin(Vocabulary::common).clean().exclude(excluded, "x").build());
    Strings reasons;
    for (const Ruling& ruling :
         check_words(solver, Board::parse("ca/ts"), split("qat shit cat qqq csc it's cats"))) {
      reasons.emplace_back(name_of(ruling.left_out_by));
    }
    EXPECT_THAT(reasons, ElementsAre("vocabulary", "clean", "exclude", "", "", "", ""));
  }
}

TEST(Builtin, CleanBoardsHaveNoRudeWordButWithinAPlantedOne) {
  const Strings every = split(contents_of(SOURCE_DIR "/data/english/rude.txt"));
  const Dictionary clean = DictionaryBuilder().add_builtin(Vocabulary::common).clean().build();
  Solver finder(Dictionary::from_words(every), {.min_length = 1});
  const auto expect_only = [&](const Order& order, const Strings& allowed) {
    const auto check = [&](const Board& board) {
      ASSERT_EQ(texts_of(finder.solve(board)), allowed) << board.to_string();
      int cells = 0;
      for (int i = 0; i < 16; ++i)
        cells += naive::solve(board, {}, allowed, Cell{i / 4, i % 4}).empty() ? 0 : 1;
      EXPECT_EQ(cells, allowed.empty() ? 0 : 4) << board.to_string();
    };
    EXPECT_EQ(generate(clean, {}, order, check).count, order.count);
  };
  expect_only({.count = 100, .words = {100}}, {});
  expect_only({.count = 30, .include = {"grape"}}, {"rape"});
}

TEST_F(Reference, BuiltinHasNearlyAllOfEnable) {
  const std::string enable = contents_of(folder / "data/enable2k.txt");
  EXPECT_LT(lacking(Dictionary::builtin(), enable).size(), split(enable).size() / 1000);
}

}  // namespace
TEST(Builtin, AWordThatIsRejectedStopsTheBuild) {
  boggle::detail::LexiconBuilder builder{boggle::Language()};
  EXPECT_THAT(error_from([&] { builder.add_word("cat\r"); }), HasSubstr("expected a word"));
}

}  // namespace boggle::detail
