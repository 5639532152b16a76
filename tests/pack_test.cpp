// Packs: what is written is read back, and a few boards need not unpack it.

#include <map>

#include "support/naive.hpp"
#include "support/random_game.hpp"
#include "words/stock.hpp"

namespace boggle::detail {
namespace {

const Language french = Language::named("fr");

Dictionary in_french(const std::string& words) {
  return Dictionary::from_words(split(words), french.keeping_accents());
}

DictionaryBuilder& add_pack(DictionaryBuilder&& builder, const std::string& bytes,
                            Vocabulary vocabulary = Vocabulary::all) {
  std::istringstream file(bytes);
  return builder.add(file, "my.pack", {}, vocabulary);
}

Dictionary opened(const std::string& bytes, Vocabulary vocabulary = Vocabulary::all) {
  return add_pack(DictionaryBuilder(), bytes, vocabulary).build();
}

std::string graded_pack() {
  const Dictionary words = DictionaryBuilder({french.keeping_accents()})
                               .add_words(split("été cote côté écot toc tec œuf zut"))
                               .mark_common(split("cote toc"), "common")
                               .build();
  return make_pack(words, {.edition = 4,
                           .notice = "By the class of 4B.\n",
                           .basic = in_french("côté été"),
                           .standard = in_french("écot"),
                           .grades = {in_french("côté été"), in_french("cote")},
                           .rude = in_french("tec flûte")});
}

TEST(Pack, KeepsItsLanguageVocabulariesAndNotice) {
  const std::string bytes = graded_pack();
  const std::map<Vocabulary, Strings> expected = {
      {Vocabulary::basic, split("côté été")},
      {Vocabulary::common, split("côté été toc")},
      {Vocabulary::standard, split("côté écot été toc")},
      {Vocabulary::all, split("côté écot été œuf tec toc zut")}};
  for (const auto& [vocabulary, words] : expected) {
    const Dictionary dictionary = opened(bytes, vocabulary);
    EXPECT_EQ(dictionary.size(), words.size());
    EXPECT_TRUE(Stock::of(dictionary).is_packed());
    EXPECT_EQ(dictionary.words(), words);
    EXPECT_EQ(dictionary.language(), french);
    EXPECT_EQ(dictionary.notice(), "By the class of 4B.\n");
  }
  EXPECT_EQ(opened(bytes, Vocabulary::basic).left_out_by("toc"), LeftOut::vocabulary);
}

TEST(Pack, ShowsTheBestKnownSpellingAndItsGrade) {
  const Solution solution = Solver(opened(graded_pack())).solve(Board::parse("co/et", {french}));
  ASSERT_EQ(texts_of(solution), split("côté écot tec toc"));
  EXPECT_THAT(solution.words[0].other_spellings, ElementsAre("cote"));
  EXPECT_EQ(solution.words[0].grade, 1);
  EXPECT_EQ(solution.words[1].grade, 9);
  EXPECT_TRUE(solution.words[0].common);
  EXPECT_FALSE(solution.words[1].common);
}

TEST(Pack, KeptAccentsPartItsSpellings) {
  const Dictionary words =
      add_pack(DictionaryBuilder({Language().keeping_accents()}), graded_pack()).build();
  EXPECT_EQ(words.language().name(), "fr+accents");
  EXPECT_EQ(words.size(), 8);
  EXPECT_THAT(texts_of(Solver(words).solve(Board::parse("cô/ét", {words.language()}))),
              ElementsAre("côté"));
}

TEST(Pack, CleanGoesByItsOwnRudeWords) {
  const Dictionary clean = add_pack(DictionaryBuilder(), graded_pack()).clean().build();
  EXPECT_EQ(clean.size(), 6);
  EXPECT_EQ(clean.words().size(), 6);
  EXPECT_EQ(clean.left_out_by("tec"), LeftOut::clean);

  const Order order{.count = 9, .board_template = Board::parse("flut?/", {french})};
  Strings boards;
  generate(clean, {}, order, [&](const Board& board) { boards.push_back(board.to_string()); });
  EXPECT_THAT(boards, testing::Contains(testing::StartsWith("flut")));
  EXPECT_THAT(boards, testing::Each(testing::Not(testing::StartsWith("flute"))));
}

TEST(Pack, MergesWithListsThatComeAfterIt) {
  std::istringstream own("Ecto\nÉTÉ");
  const Dictionary merged =
      add_pack(DictionaryBuilder({.keep_names = true}), graded_pack(), Vocabulary::basic)
          .add(own, "own")
          .build();
  EXPECT_EQ(merged.words(), split("côté Ecto été"));
  EXPECT_EQ(merged.left_out_by("toc"), LeftOut::vocabulary);

  EXPECT_THAT(error_from([] {
                add_pack(std::move(DictionaryBuilder().add_words({"cat"})), graded_pack());
              }),
              HasSubstr("another language than the lists before it"));
  EXPECT_EQ(error_from([] { add_pack(DictionaryBuilder({Language::named("de")}), graded_pack()); }),
            "my.pack: the pack's language is fr, not de");
}

TEST(Pack, APackOfAPackLosesNothing) {
  const std::string bytes = graded_pack();
  const Dictionary words = add_pack(DictionaryBuilder({french.keeping_accents()}), bytes).build();
  EXPECT_EQ(make_pack(words, {.edition = 4}), bytes);
}

TEST(Pack, EveryCutAndEveryChangedByteIsRefused) {
  const std::string bytes = graded_pack();
  for (std::size_t at = 1; at < bytes.size(); ++at) {
    EXPECT_EQ(error_from([&] { opened(bytes.substr(0, at)); }),
              "my.pack: the pack is cut off; copy or make it again");
    std::string changed = bytes;
    changed[at] ^= 4;
    EXPECT_THAT(error_from([&] { opened(changed); }), testing::StartsWith("my.pack: ")) << at;
  }
  EXPECT_THAT(error_from([&] { opened(bytes + "\n"); }), HasSubstr("damaged"));
  std::string newer = bytes;
  newer[Pack::mark.size()] = 2;
  EXPECT_THAT(error_from([&] { opened(newer); }), HasSubstr("has format 2"));
}

TEST(Pack, HoldsAnyWords) {
  Random random(1);
  for (const char32_t count : {2U, 40U, 700U}) {
    const Strings letters = letters_from(U'一', count);
    Strings words = {repeat(letters[0], Dictionary::max_word_length)};
    while (words.size() < 3000) {
      words.emplace_back();
      for (int i = random.below(9); i >= 0; --i) words.back() += random.pick(letters);
    }
    const Dictionary dictionary = Dictionary::from_words(words, Language::named("none"));
    EXPECT_THAT(opened(make_pack(dictionary)).words(),
                testing::UnorderedElementsAreArray(dictionary.words()));
  }
  EXPECT_EQ(opened(make_pack(Dictionary::from_words({}))).words().size(), 0);
}

TEST(Pack, FirstBoardsAreSolvedAsByTheNaiveSearchWithoutUnpacking) {
  const Family family{.tiles = split("a b c d é . [ab] [ab-] [-ca]"),
                      .letters = split("a b c d é")};
  int stayed_packed = 0;
  for (std::uint64_t seed = 0; seed < 200 && !HasFailure(); ++seed) {
    const RandomGame game(family, seed);
    const Dictionary packed = opened(make_pack(game.dictionary()));
    Solver solver(packed, game.rules);
    for (const Board& board : game.boards) {
      SCOPED_TRACE(board.to_string());
      const auto expected = naive::solve(board, game.rules, game.words);
      EXPECT_EQ(texts_of(solver.solve(board)), Strings(expected.begin(), expected.end()));
      EXPECT_EQ(solver.score(board), naive::score(board, game.rules, game.words));
    }
    stayed_packed += Stock::of(packed).is_packed() ? 1 : 0;
  }
  EXPECT_GT(stayed_packed, 100);
}

void expect_alike(const Solution& solution, const Solution& expected) {
  ASSERT_EQ(texts_of(solution), texts_of(expected));
  for (std::size_t i = 0; i < solution.words.size(); ++i) {
    const Word& word = expected.words[i];
    ASSERT_EQ(solution.words[i].path, word.path) << word.text;
    ASSERT_EQ(solution.words[i].other_spellings, word.other_spellings);
    ASSERT_EQ(solution.words[i].grade, word.grade) << word.text;
  }
}

class RealPack : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Some, RealPack, testing::Values("en-3", "de-1", "fr-1"));

TEST_P(RealPack, AnswersAreTheSameWhetherOrNotTheWordsAreUnpacked) {
  const std::string bytes = contents_of(SOURCE_DIR "/data/packs/" + GetParam() + ".pack");
  const Dictionary all = opened(bytes);
  for (const Vocabulary vocabulary : {Vocabulary::basic, Vocabulary::all}) {
    const Dictionary whole = vocabulary == Vocabulary::all ? all : opened(bytes, vocabulary);
    const Dictionary packed = opened(bytes, vocabulary);
    ASSERT_FALSE(whole.contains("zzzz"));
    const auto compare = [&](const Board& board, const Rules& rules = {}) {
      SCOPED_TRACE(board.to_string());
      expect_alike(Solver(packed, rules).solve(board), Solver(whole, rules).solve(board));
    };
    for (const char* const board :
         {"pers/latg/sine/ters", "eiif/ijtd/aala/cgen", "oetr/nnee/aloi/mode"})
      compare(Board::parse(board, {whole.language()}));
    for (const int side : {4, 5, 6})
      generate(whole, {}, {.seed = 5, .count = 4, .size = Size{side, side}},
               [&](const Board& board) { compare(board); });
    EXPECT_TRUE(Stock::of(packed).is_packed());
    compare(Board::parse("eril/earp/cail/arrp", {whole.language()}), {.wrap = true});
  }
}

// Their spellings are stored anew while the entries are being merged.
TEST(Pack, AShortListMayHaveManyWordsThatArePlayedAlike) {
  for (std::size_t count = 200; count < 330; count += 7) {
    Strings words;
    for (std::size_t i = 0; i < count; ++i) {
      const std::string start = {static_cast<char>('a' + i / 20), static_cast<char>('a' + i % 20)};
      for (const char* const end : {"cote", "côté"}) words.push_back(start + end);
    }
    EXPECT_EQ(Dictionary::from_words(words, french).size(), count);
  }
}

TEST(Pack, TheBestKnownSpellingStaysFirstThroughMergingAndPackingAgain) {
  const auto first_word = [](const Dictionary& words) {
    return Solver(words).solve(Board::parse("co/et", {french})).words.at(0).text;
  };
  EXPECT_EQ(first_word(add_pack(DictionaryBuilder(), graded_pack()).add_words({"côté"}).build()),
            "côté");
  EXPECT_EQ(first_word(opened(make_pack(opened(graded_pack())))), "côté");
}

TEST(Pack, OneOfSeveralLanguagesKeepsTheRudeWordsOfEach) {
  const std::string bytes = make_pack(add_pack(DictionaryBuilder(), graded_pack())
                                          .add_builtin(Vocabulary::basic)
                                          .add_words({"fuck"})
                                          .build());
  const Dictionary clean = add_pack(DictionaryBuilder(), bytes).clean().build();
  EXPECT_EQ(clean.left_out_by("tec"), LeftOut::clean);
  EXPECT_EQ(clean.left_out_by("fuck"), LeftOut::clean);
}

}  // namespace
}  // namespace boggle::detail
