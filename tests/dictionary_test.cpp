#include <set>

#include "base/random.hpp"
#include "support/helpers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {
namespace {

using namespace std::string_literals;

class Lists : public testing::Test {
 protected:
  DictionaryBuilder builder(const std::string& language = "en", bool keep_names = false) {
    return DictionaryBuilder({Language::named(language), keep_names,
                              [this](const std::string& text) { notices.push_back(text); }});
  }

  static Strings words_in(const Dictionary& dictionary) {
    const Board anything = Board::parse(repeat("?", 64), {.language = dictionary.language()});
    return texts_of(Solver(dictionary, {.min_length = 1}).solve(anything));
  }

  Strings read(const std::string& text, const std::string& language = "en",
               bool keep_names = false) {
    std::istringstream list(text);
    return words_in(builder(language, keep_names).add(list, "list").build());
  }

  Strings notices;
};

TEST_F(Lists, EveryFormOfOneList) {
  for (const std::string& text :
       {"cat\ndog"s, "dog\r\ncat\r\n\r\ncat\r\n"s, "cat\rdog\r"s, "\uFEFFcat, dog"s, "cat;dog;"s,
        " cat \tdog"s, R"("cat",'dog')"s, "“cat”\ndog\u00A0"s, "# pets\ncat # one\ndog"s,
        "cat,12\ndog,0.5"s, "1\tcat\n2\tdog"s, "cat 12\ndog 3e-4"s,
        "\xFF\xFE"
        "c\0a\0t\0\r\0\n\0d\0o\0g\0"s,
        "\xFE\xFF\0c\0a\0t\0\n\0d\0o\0g"s}) {
    EXPECT_THAT(read(text), ElementsAre("cat", "dog")) << printable(text);
  }
  EXPECT_THAT(notices, IsEmpty());
}

std::string random_lines(Random& random, const Strings& others) {
  const std::string letters = "abcdefghijklmnopqrstuvwxyzIIAZ";
  const std::size_t kinds = 1 + random.below(letters.size());
  std::string text;
  for (int line = 0; line < 200; ++line) {
    for (int i = random.below(20); i > 0; --i) {
      text += random.below(40) == 0 ? random.pick(others)
                                    : letters.substr(letters.size() - 1 - random.below(kinds), 1);
    }
    text += random.below(4) == 0 ? " \n" : "\n";
  }
  return text;
}

// The alphabet, and then each word with its spellings.
Strings compiled(std::string_view text, const std::string& language, std::size_t* plain_lines) {
  LexiconBuilder builder(Language::named(language));
  while (!text.empty()) {
    if (plain_lines != nullptr) *plain_lines += builder.add_plain_lines(text);
    builder.add(trimmed(take_until(text, '\n')));
  }
  const std::size_t names = builder.remove_names(builder.size() * 3 / 4).count;
  const WordSet words = std::move(builder).compile();
  Strings all = {to_utf8(words.lexicon.alphabet.letters()), std::to_string(names)};
  for (const WordId word : words.trie.words)
    all.push_back(concat(to_utf8(words.lexicon.letters(word)), " ", words.lexicon.spellings(word)));
  return all;
}

TEST(PlainLines, GiveWhatLinesTakenOneByOneDo) {
  std::size_t plain_lines = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const std::string text =
        random_lines(random, split(seed % 2 == 0 ? "@ [ ` { 0" : "é ñ ж я ю ł ø ß 0"));
    for (const std::string language : {"en", "tr", "none"})
      EXPECT_EQ(compiled(text, language, &plain_lines), compiled(text, language, nullptr)) << seed;
  }
  EXPECT_GT(plain_lines, 10'000);
}

TEST_F(Lists, HeadingOfATableIsNoWord) {
  EXPECT_THAT(read("word,count\ncat,12\ndog,3"), ElementsAre("cat", "dog"));
  EXPECT_THAT(
      notices,
      ElementsAre("list: took the column \"word\", and skipped the heading and 2 other cells"));
}

TEST_F(Lists, QuotedCellIsOneEntry) {
  EXPECT_THAT(read("\"ice, cat, cream\",dog"), ElementsAre("dog"));
}

TEST_F(Lists, NamesAndPossessives) {
  EXPECT_THAT(read("Tom\nTom's\nmot"), ElementsAre("mot"));
  EXPECT_THAT(notices, ElementsAre("list: skipped 2 entries: 1 capitalised like a name (\"Tom\"), "
                                   "1 with an apostrophe (\"Tom's\")"));
  EXPECT_THAT(read("Tom\nmot", "en", true), ElementsAre("mot", "Tom"));
  EXPECT_THAT(read("Tom\nmot", "de"), ElementsAre("mot", "Tom"));
  EXPECT_THAT(read("Tom\nMOT"), ElementsAre("MOT", "Tom"));
}

TEST_F(Lists, OneNoticeForAllThatIsSkipped) {
  EXPECT_THAT(read("ok\nx-ray\nr2d2\nice cream\nhi!\x1b\n" + repeat("a", 256)), ElementsAre("ok"));
  ASSERT_EQ(notices.size(), 1);
  for (const char* part :
       {"5 entries", "x-ray", "r2d2", "ice cream", "hi!\\x1b", "1 over 255 letters"}) {
    EXPECT_THAT(notices[0], HasSubstr(part));
  }
}

TEST_F(Lists, Windows1252) {
  EXPECT_THAT(read("cat\ncaf\xE9\n\x9Cuf", "fr"), ElementsAre("café", "cat", "œuf"));
  EXPECT_THAT(notices, ElementsAre("list:2: not UTF-8, so read as Windows-1252"));
}

TEST_F(Lists, Refusals) {
  EXPECT_THAT(error_from([&] { read("# nothing\n"); }),
              HasSubstr("list: the list has no usable word"));
  EXPECT_THAT(error_from([&] {
                read(
                    "cat\n\x7F"
                    "ELF\0"s);
              }),
              HasSubstr("list:2: expected text"));
  EXPECT_THAT(error_from([&] {
                read(
                    "\xFF\xFE"
                    "c\0a"s);
              }),
              HasSubstr("UTF-16"));
  EXPECT_THAT(error_from([] { Dictionary::from_file("/no/such/list"); }),
              HasSubstr("No such file"));
  EXPECT_THAT(error_from([] { Dictionary::from_file("/"); }), HasSubstr("directory"));
  EXPECT_THAT(error_from([] { Dictionary::from_words({"it's"}); }), HasSubstr("\"it's\""));
}

TEST_F(Lists, MergeAndExclude) {
  std::istringstream own("zzzyx\ncat");
  std::istringstream unwanted("Dog\nbird\nqqq");
  const Dictionary common = Dictionary::builtin(Vocabulary::common);
  const Dictionary merged =
      builder().exclude(unwanted, "x").add(own, "own").add_builtin(Vocabulary::common).build();
  EXPECT_EQ(merged.size(), common.size() + 1 - 2);
  EXPECT_TRUE(merged.contains("ZZZYX") && merged.contains("cat") && merged.contains("fish"));
  EXPECT_FALSE(merged.contains("dog") || merged.contains("bird") || merged.contains(""));
}

TEST_F(Lists, VocabulariesGrow) {
  EXPECT_NEAR(static_cast<double>(Dictionary::builtin(Vocabulary::common).size()), 63'000, 1000);
  EXPECT_NEAR(static_cast<double>(Dictionary::builtin(Vocabulary::standard).size()), 118'000, 1000);
  EXPECT_NEAR(static_cast<double>(Dictionary::builtin().size()), 255'000, 1000);
}

TEST_F(Lists, AnyOrderAndAlphabetSortsAsASetDoes) {
  Random random(3);
  for (const char32_t alphabet : {2U, 30U, 31U, 200U}) {
    std::set<std::string> expected;
    std::string text;
    for (int i = 0; i < 3000; ++i) {
      std::string word = repeat("一", random.below(2) * 17);
      for (int j = random.below(6); j >= 0; --j) append_utf8(word, U'一' + random.below(alphabet));
      expected.insert(word);
      text += word + "\r\n";
    }
    EXPECT_EQ(read(text, "none"), Strings(expected.begin(), expected.end()));
  }
}

TEST_F(Lists, DebiansFrenchAsItIs) {
  std::ifstream list("/usr/share/dict/french");
  if (!list) GTEST_SKIP() << "the wfrench package is not installed";
  const Dictionary french = builder("fr").add(list, "french").build();
  EXPECT_GT(french.size(), 300'000);
  const Solution solution =
      Solver(french).solve(Board::parse("ét/eu", {.language = french.language()}));
  EXPECT_THAT(texts_of(solution), testing::Contains("été"));
}

TEST(Utf8, OnlyWellFormedTextPasses) {
  for (const char* good : {"", "a", "żółć", "語", "😀é"}) EXPECT_TRUE(is_utf8(good)) << good;
  for (const char* bad : {"\x80", "é\xC3", "\xC3z", "\xC0\x80", "é\xA9", "\xE0\x80\x80",
                          "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF8"}) {
    EXPECT_FALSE(is_utf8(bad)) << printable(bad);
  }
}

}  // namespace
}  // namespace boggle::detail
