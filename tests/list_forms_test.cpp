// Word lists as people and other programs keep them.

#include <zlib.h>

#include "support/helpers.hpp"

namespace boggle {
namespace {

using namespace std::string_literals;

std::string gzipped(std::string text) {
  z_stream stream{};
  EXPECT_EQ(deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY), Z_OK);
  std::string packed(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  EXPECT_EQ(deflate(&stream, Z_FINISH), Z_STREAM_END);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

class ListForms : public testing::Test {
 protected:
  Dictionary load(const std::string& text, const std::string& language = "en") {
    std::istringstream list(text);
    notices.clear();
    return DictionaryBuilder({Language::named(language), false,
                              [this](const std::string& notice) { notices += notice + "\n"; }})
        .add(list, "list")
        .build();
  }

  // In lower case, with spaces between.
  std::string words_of(const std::string& text) {
    std::string words;
    const std::string error = error_from([&] {
      for (const std::string& word :
           texts_of(Solver(load(text), {.min_length = 1}).solve(Board::parse(repeat("?", 16))))) {
        words += (words.empty() ? "" : " ") + word;
      }
    });
    for (char& c : words) c = static_cast<char>(std::tolower(c));
    return error == "no error" ? words : error;
  }

  void expect_hat_and_oath(const Strings& lists, const std::string& notice) {
    for (const std::string& list : lists) {
      std::string with_returns;
      for (const char c : list) with_returns += c == '\n' ? "\r\n"s : std::string(1, c);
      for (const std::string& form : {list, with_returns + "\r\n", gzipped(list)}) {
        EXPECT_EQ(words_of(form), "hat oath") << list;
        EXPECT_THAT(notices, HasSubstr(notice)) << list;
      }
    }
  }

  Strings found(const std::string& language, const std::string& board, const std::string& list) {
    const Dictionary dictionary = load(list, language);
    Strings words;
    for (const Word& word :
         Solver(dictionary).solve(Board::parse(board, {dictionary.language()})).words) {
      words.push_back(word.text + " " + std::to_string(word.length));
    }
    return words;
  }

  std::string notices;
};

TEST_F(ListForms, JsonPythonAndTheLike) {
  expect_hat_and_oath({R"(["oath","hat"])",
                       "['oath', 'hat']",
                       R"({"oath": 1, "hat": 2})",
                       "[\n  \"oath\",\n  \"hat\"\n]",
                       "{\n \"oath\": \"a vow, or curse\",\n \"hat\": \"headwear\"\n}",
                       R"({"oath": "vow", "hat": null})",
                       R"({"oath": {"text": "a vow", "pos": "noun"}, "hat": {"text": "a cap"}})",
                       R"({"name": "mine", "version": 2, "words": ["oath", "hat"]})",
                       R"({"words": {"oath": 1, "hat": 2}})",
                       R"({"data": ["oath", "hat"], "source": "mine"})",
                       R"({"3": ["hat"], "4": ["oath"]})",
                       R"({"h": ["hat"], "o": ["oath"]})",
                       R"({"0": "oath", "1": "hat"})",
                       R"({"oath": ["a vow"], "hat": ["a cap"]})",
                       R"([{"word": "oath", "pos": "noun"}, {"word": "hat", "pos": "verb"}])",
                       R"([{"w": "oath", "n": 1}, {"w": "hat", "n": 2}])",
                       "{\"word\": \"oath\"}\n{\"word\": \"hat\"}",
                       R"([["oath", 12], ["hat", 3]])",
                       "[('oath', 'a vow'), ('hat', 'a cap')]",
                       R"([["oath"], ["hat"]])",
                       R"(["\u006fath", "hat", null])",
                       "# Mine\nWORDS = [\n  'oath',  # one\n  u'hat',\n]",
                       "// Mine\nexport const words: string[] = [\"oath\", \"hat\"] as const;",
                       "export default ['oath', 'hat'];",
                       "words = set(['oath', 'hat'])",
                       "{'oath', 'hat'}",
                       "```json\n[\"oath\", \"hat\"]\n```",
                       "('oath', 'hat')",
                       "[oath, hat]",
                       "{oath: 1, hat: 2}",
                       R"(const char* words[] = {"oath", "hat"};)"},
                      "read as JSON");
  EXPECT_EQ(words_of(R"({"oath": "vow", "word": "term"})"), "oath word");
  EXPECT_EQ(words_of("[nouns]\noath\nhat"), "hat oath");
  EXPECT_EQ(words_of("(c) 2020\noath\nhat"), "hat oath");
}

TEST_F(ListForms, BrokenOrDoubtfulJsonIsRefused) {
  EXPECT_THAT(words_of("\n[\n\"oath\",\n\"hat\""), HasSubstr("list:2: the [ is not closed"));
  EXPECT_THAT(words_of("[\n\"oath,\n\"hat\"]"), HasSubstr("list:2: the quotation mark"));
  EXPECT_THAT(words_of(R"({"oath": ["vow"], "hat": ["cap"]})"), HasSubstr("its keys, or"));
  EXPECT_THAT(words_of(R"([{"en": "oath", "fr": "serment"}])"), HasSubstr("the column \"fr\""));
  EXPECT_THAT(words_of(repeat("[", 100'000)), HasSubstr("limit of 32"));
}

TEST_F(ListForms, SideBySide) {
  expect_hat_and_oath({"oath hat", "OATH  HAT", "# mine\noath hat\nhat oath", "oath hat oath\nhat"},
                      "separate entries");
  EXPECT_EQ(words_of("at ate eat\nhat oat pea\ntea"), "at ate eat hat oat pea tea");
  EXPECT_THAT(
      words_of("It was the best of times. It was the worst of times. It was the age of it."),
      HasSubstr("or running text"));
}

TEST_F(ListForms, SideBySideAtAnyWidth) {
  const Strings words = sample_words();
  for (const std::size_t width : {12U, 24U, 80U}) {
    std::string text;
    for (const std::string& word : words) {
      text += (text.size() - text.rfind('\n') + word.size() > width ? "\n" : " ") + word;
    }
    EXPECT_EQ(load(text).size(), words.size()) << width;
  }
}

TEST_F(ListForms, PhraseInAPlainListIsSkipped) {
  for (const char* list :
       {"hat\npea\nhot oat", "hot oat\nhat\npea", "hat, hot oat, ice cream, pea",
        "hat, hot oat, pea", "NATO, hat, pea", "hat, hot dog, pea\npea, ice cream, hat",
        "hat\tice cream\tpea", "A/C, hat, pea", "ice (cream), hat, pea",
        "Food: pea, pea, pea\nWear: hat, hat, hat", "hat\nhot oat\nice cream\nin a jam\npea",
        "hat\npea\nand/or"}) {
    EXPECT_EQ(words_of(list), "hat pea") << list;
    EXPECT_THAT(notices, HasSubstr("skipped")) << list;
  }
}

TEST_F(ListForms, Definitions) {
  expect_hat_and_oath(
      {"OATH a solemn promise [n -S]\nHAT to provide with a hat [v]",
       "OATH\ta vow, pledge; curse\nHAT\tto cover, crown",
       "Some Tournament Words, with definitions.\n\nOATH\ta vow [n]\nHAT\tto cover [v]",
       "OATH a vow\nHAT", "OATH\tvow\nHAT\tcap", "OATH# a vow\nHAT headwear",
       "oath: a vow\nhat: headwear", "oath - vow\nhat - cap", "oath (n.) vow\nhat (n.) cap",
       "oath n. vow\nhat v. cover", "oath a solemn promise\nhat to provide with a hat",
       "oath=12\nhat=3", "1. oath - a vow\n2. hat - a cap"},
      "its definition");
  expect_hat_and_oath(
      {"oath,\"a vow, or curse\"\nhat,a cap", "oath\ta solemn vow\nhat\ta cap\nhat\theadwear"},
      "took column 1");
  expect_hat_and_oath({"word,pos\noath,noun\nhat,verb",
                       "| word | pos |\n|---|---|\n| oath | noun |\n| hat | verb |",
                       "Rank\tWord\tMeaning\n1\toath\tvow\n2\that\ta cap"},
                      "heading");
}

TEST_F(ListForms, SecondSpellings) {
  expect_hat_and_oath({"OATH oath\nHAT hat", "OATH oath\nHAT", "OATH,oath\nHAT,hat"},
                      "two spellings");
  EXPECT_THAT(found("fr", "et/ex", "ETE été\nTEE té"), ElementsAre("été 3", "TEE 3"));
}

TEST_F(ListForms, Hunspell) {
  expect_hat_and_oath(
      {"2\noath/SM\nhat/S", "oath/SM\nhat/S", "3\noath/12,7\tpo:noun\nhat po:noun\nTom/M"},
      "unmunch");
}

TEST_F(ListForms, MarksAndBullets) {
  expect_hat_and_oath({"oath%\nhat!", "oath\nhat#", "oath+$, hat*", "oath% hat"},
                      "ignored the marks");
  expect_hat_and_oath({"- oath\n- hat", "• oath\n• hat", "1) oath\n2) hat"}, "");
}

TEST_F(ListForms, Gzip) {
  const std::string packed = gzipped("oath\n");
  EXPECT_EQ(words_of(packed + gzipped("hat") + "\0\0"s), "hat oath");
  EXPECT_EQ(words_of(gzipped("\xFF\xFEh\0a\0t\0"s)), "hat");
  EXPECT_EQ(load(gzipped(contents_of(SOURCE_DIR "/tests/releases/3efca51/words.txt"))).size(),
            sample_words().size());
  EXPECT_EQ(words_of(packed.substr(0, packed.size() - 3)), "list: the gzip file is cut off");
  EXPECT_EQ(words_of(packed.substr(0, packed.size() - 8) + "12345678"),
            "list: the gzip file is damaged");
  EXPECT_THAT(words_of(gzipped(packed)), HasSubstr("within another"));
  EXPECT_THAT(words_of("PK\x03\x04"), HasSubstr("zip"));
}

TEST_F(ListForms, LimitsCountWhatIsUnpacked) {
  EXPECT_THAT(words_of(repeat(gzipped(std::string(1 << 20, 'a')), 200)),
              HasSubstr("limit of 128 MiB"));
  EXPECT_THAT(words_of(repeat(gzipped(repeat("a\n", 100'000)), 101)),
              HasSubstr("limit of 10 million"));
}

TEST_F(ListForms, Languages) {
  EXPECT_THAT(found("el", "ΦΩ/ΣΑ", "φως\nσώα"), ElementsAre("σώα 3", "φως 3"));
  EXPECT_THAT(found("he", "של/ומ", "שָׁלוֹם"), ElementsAre(testing::EndsWith(" 4")));
  EXPECT_THAT(found("fa", "\u06A9\u06CC/\u0622\u0645",
                    "\u0643\u0650\u064A\u200C\u0622\n\u06A9\u06CC\u0627"),
              ElementsAre("\u0643\u0650\u064A\u200C\u0622 3"));
  EXPECT_THAT(found("uk", "мя/зт", "м'яз\n'тям'\nм’ят"), ElementsAre("м'яз 3", "м’ят 3", "тям 3"));
  EXPECT_THAT(found("uk", "ab/cd", "a'bc"), ElementsAre("a'bc 3"));
  EXPECT_THAT(found("hr", "ǉu/tx", "ljut"), ElementsAre("ljut 4"));
  EXPECT_THAT(found("hr", "lj/ut", "ǉut"), ElementsAre("ǉut 4"));
  EXPECT_THAT(found("ca", "cel/xal", "cel·la\nceŀla\nçel\ncèl"), ElementsAre("cèl 3", "cel·la 5"));
  for (const char* nordic : {"sv", "fi", "da", "no"}) {
    EXPECT_THAT(found(nordic, "åø/el", "ålé\nale\nøle\nöle"), ElementsAre("ålé 3", "øle 3"));
  }
  EXPECT_THAT(found("none", "κα/λά", "καλ\u1F71"), ElementsAre("καλά 4"));
}

TEST_F(ListForms, EachLanguageHasItsCodePage) {
  EXPECT_THAT(found("ru", "до/мх", "\xE4\xEE\xEC"), ElementsAre("дом 3"));
  EXPECT_THAT(notices, HasSubstr("Windows-1251"));
  EXPECT_THAT(found("pl", "żó/łć", "\xBF\xF3\xB3\xE6"), ElementsAre("żółć 4"));
  EXPECT_THAT(found("el", "ΦΩ/ΣΑ", "\xF6\xF9\xF2"), ElementsAre("φως 3"));
  EXPECT_THAT(found("tr", "kı/şx", "k\xFD\xFE"), ElementsAre("kış 3"));
  EXPECT_THAT(found("he", "של/ומ", "\xF9\xEC\xE5\xED"), ElementsAre("שלום 4"));
  EXPECT_THAT(found("fa", "\u067E\u062F/\u0631\u0645", "\x81\xCF\xD1"),
              ElementsAre("\u067E\u062F\u0631 3"));
}

}  // namespace
}  // namespace boggle
