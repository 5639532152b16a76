#include "base/random.hpp"
#include "support/helpers.hpp"

namespace boggle::detail {
namespace {

template <class Show>
std::string drawn(const Board& board, const std::string& row_end, Show show) {
  std::string text;
  for (int row = 0; row < board.size().rows; ++row) {
    for (int column = 0; column < board.size().columns; ++column) {
      text += (column > 0 ? " " : row > 0 ? row_end : "") + show(Cell{row, column});
    }
  }
  return text;
}

std::string read(const std::string& text, const BoardOptions& options = {}) {
  const Board board = Board::parse(text, options);
  return drawn(board, " / ", [&](Cell cell) { return board.tile(cell); });
}

std::string refusal(const std::string& text, const BoardOptions& options = {}) {
  return error_from([&] { Board::parse(text, options); });
}

TEST(Board, EveryFormOfOneBoard) {
  for (const char* text : {"abc/def/ghi",
                           "abc\ndef\nghi\n",
                           "abc def ghi",
                           "abcdefghi",
                           "ABC/DEF/GHI",
                           "abc,def,ghi",
                           "a b c / d e f / g h i",
                           "a b c d e f g h i",
                           "a,b,c\r\n\r\nd,e,f\r\ng,h,i",
                           "abc\rdef\rghi",
                           "a;b;c;;\nd;e;f;;\ng;h;i;;\n;;;;",
                           ",a,b,c\n,d,e,f\n,g,h,i",
                           "a\tb\tc\nd\te\tf\ng\th\ti",
                           "\"a\",\"b\",\"c\"\n\"d\",\"e\",\"f\"\n\"g\",\"h\",\"i\"",
                           "3\nabc\ndef\nghi",
                           "3 3\nabcdefghi",
                           "3x3\nabc/def/ghi",
                           "\uFEFF  abc \n def\nghi",
                           "a\u00A0b\u00A0c/def/ghi",
                           "àbç/déf/ghî",
                           "Round 3:\n3\nabc\ndef\nghi",
                           "3\nRound 3:\nabc\ndef\nghi"}) {
    EXPECT_EQ(read(text), "a b c / d e f / g h i") << text;
  }
}

TEST(Board, Tiles) {
  EXPECT_EQ(read("q[q][TH]/[a|e]?*/.#[ a | qu ]"), "qu q th / a|e ? ? / . . a|qu");
  EXPECT_EQ(read("Th Q / a|e qu"), "th qu / a|e qu");
  EXPECT_EQ(read("qä/ßé", {.language = Language::named("de")}), "q ae / ss e");
  EXPECT_EQ(read("Iİ/Şâ", {.language = Language::named("tr")}), "ı i / ş a");
}

TEST(Board, QuIsTwoTilesUnlessOnlyOneFits) {
  EXPECT_EQ(read("qu/it"), "qu u / i t");
  EXPECT_EQ(read("qu it"), "qu u / i t");
  EXPECT_EQ(read("qui/te"), "qu i / t e");
  EXPECT_EQ(read("qui te"), "qu i / t e");
  EXPECT_EQ(read("quite"), "qu i / t e");
  EXPECT_EQ(read("Qu I T E"), "qu i / t e");
  EXPECT_EQ(read("qua/qub", {.size = Size{2, 2}}), "qu a / qu b");
}

TEST(Board, SizeShapesOneLine) {
  EXPECT_EQ(read("abcdef", {.size = Size{3, 2}}), "a b / c d / e f");
  EXPECT_EQ(read("th er in an", {.size = Size{2, 2}}), "th er / in an");
  EXPECT_EQ(read("th er in an", {.size = Size{4, 2}}), "t h / e r / i n / a n");
  EXPECT_EQ(read("2 3\nabcdef"), "a b c / d e f");
}

TEST(Board, TellsOfASkippedTitle) {
  Strings notices;
  Board::parse("Round 3:\nab\ncd",
               {.on_notice = [&](const std::string& text) { notices.push_back(text); }});
  EXPECT_THAT(notices, ElementsAre("skipped the title \"Round 3:\""));
}

TEST(Board, RefusalsNameThePlaceAndTheCause) {
  EXPECT_EQ(refusal("abcd/abc"), "row 2 has 3 tiles, but row 1 has 4");
  EXPECT_EQ(refusal("abcd\n\nabc"), "line 3: row 2 has 3 tiles, but row 1 has 4");
  EXPECT_THAT(refusal("pers latg sine ter"), HasSubstr("row 4 has 3 tiles"));
  EXPECT_EQ(refusal("abcde"), "5 tiles make no square");
  EXPECT_EQ(problem_in([] { Board::parse("abcde"); }), Problem::tiles_make_no_square);
  EXPECT_THAT(refusal("abcde", {.size = Size{2, 2}}), HasSubstr("2x2, but the board has 5 tiles"));
  EXPECT_THAT(refusal("ab/cd", {.size = Size{1, 4}}), HasSubstr("1x4, but the board is 2x2"));
  EXPECT_THAT(refusal("3\nab\ncd"), HasSubstr("header says 3x3"));
  EXPECT_THAT(refusal("a[th/cd"), HasSubstr("not closed"));
  EXPECT_THAT(refusal("a[]/cd"), HasSubstr("[th]"));
  EXPECT_THAT(refusal("a[b|]/cd"), HasSubstr("[a|e]"));
  EXPECT_THAT(refusal("a,,b\nc,d,e"), HasSubstr("write . for a hole"));
  EXPECT_THAT(refusal(",a,b\nc,d,"), HasSubstr("write . for a hole"));
  EXPECT_THAT(refusal("a\tb\t\n\tc\td"), HasSubstr("write . for a hole"));
  EXPECT_THAT(refusal("a,1\nQu,d"), HasSubstr("line 1: expected a letter"));
  EXPECT_EQ(refusal("Round 3:" + repeat("\nabcdefgh", 7)), "no error");
  EXPECT_THAT(refusal("a1c\ndef\nghi"), HasSubstr("line 1: expected a letter"));
  EXPECT_THAT(refusal("ab/c\x1b"), HasSubstr("\"\\x1b\""));
  EXPECT_THAT(refusal(" \n"), HasSubstr("found none"));
}

TEST(Board, Limits) {
  EXPECT_EQ(Board::parse(repeat("a", 4096) + "/").size(), (Size{1, 4096}));
  for (const std::string& text : {repeat("a", 4097) + "/", repeat("a/", 4097), repeat("a\n", 9000),
                                  std::string("99999999999999999999\nab")}) {
    EXPECT_THAT(refusal(text), HasSubstr("4096x4096"));
  }
  EXPECT_THAT(error_from([] { Size::parse("0x3"); }), HasSubstr("at least one"));
  EXPECT_THAT(error_from([] { Size::parse("4x"); }), HasSubstr("such as 4x4"));
}

TEST(Board, PrintedBoardsReadBack) {
  const Strings tiles = {"a", "u", "i", "q", "[q]", "[qu]", "[th]", "[a|e]", "[qu|u]",
                         "?", ".", "ß", "ñ", "ı",   "я",    "語",   "ǆ",     "कि"};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const BoardOptions options{.language = Language::named(random.pick(Language::codes()))};
    const int columns = 1 + random.below(4);
    std::string text;
    for (int i = columns * (1 + random.below(4)); i > 0; --i) {
      text += random.pick(tiles) + ((i - 1) % columns == 0 ? "/" : " ");
    }
    const Board board = Board::parse(text, options);
    EXPECT_EQ(Board::parse(board.to_string(), options), board) << text;
    const std::string labels = drawn(board, "\n", [&](Cell cell) { return board.label(cell); });
    EXPECT_EQ(Board::parse(labels + (board.size().rows == 1 ? " /" : ""), options), board) << text;
  }
}

TEST(Board, ShortcutForPlainTextAgreesWithTheFullReader) {
  Random random(2);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int i = random.below(12); i >= 0; --i)
      text += random.pick(std::string_view(round % 2 == 0 ? "aqu/" : "aaqu\n\n/"));
    BoardOptions options;
    if (random.below(2) == 0) options.size = {1 + random.below(3), 1 + random.below(3)};
    ASSERT_EQ(refusal(text, options), refusal(" " + text, options)) << text;
    if (refusal(text, options) != "no error") continue;
    EXPECT_EQ(read(text, options), read(" " + text, options)) << text;
  }
}

TEST(Text, WidthsAndEscapes) {
  EXPECT_EQ(display_width("a語é"), 4);
  EXPECT_EQ(printable("é\t\xff\u009b"), "é\\x09\\xff\\u009b");
}

}  // namespace
}  // namespace boggle::detail
