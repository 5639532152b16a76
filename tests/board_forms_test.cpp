// Boards as people and other programs keep them.

#include "support/helpers.hpp"

namespace boggle {
namespace {

const std::string best = "pers/latg/sine/ters";
const std::string best_rows = "pers\nlatg\nsine\nters";
const std::string best_spaced = "P E R S\nL A T G\nS I N E\nT E R S";

class BoardForms : public testing::Test {
 protected:
  // The board, or the error.
  std::string read(const std::string& text, std::optional<Size> size = {}) {
    notices.clear();
    std::string board;
    const std::string error = error_from([&] {
      board = Board::parse(
                  text, {{},
                         size,
                         [&](const std::string& notice) { notices += notice + "\n"; },
                         [&](Problem problem, const std::string&) { notices += name_of(problem); }})
                  .to_string();
    });
    return board.empty() ? error : board;
  }

  // An empty `notice` means none.
  void expect(const Strings& texts, const std::string& board, const std::string& notice = "") {
    for (const std::string& text : texts) {
      for (const char* end : {"", "\n"}) {
        EXPECT_EQ(read(text + end), board) << text;
        EXPECT_THAT(notices, HasSubstr(notice)) << text;
        EXPECT_EQ(notices.empty(), notice.empty()) << text << "\n" << notices;
      }
    }
  }

  std::string notices;
};

TEST_F(BoardForms, JsonPythonAndTheLike) {
  expect({R"([["o","a"],["t","h"]])", "['oa', 'th']", R"(["O", "A", "T", "H"])",
          R"(["o a", "t h"])", R"(["oath"])", "# Mine\nboard = [\n  ['o', 'a'],\n  ['t', 'h'],\n]",
          "[['o' 'a']\n ['t' 'h']]", "[[o, a], [t, h]]", "['o', 'a']\n['t', 'h']",
          R"(Input: board = [["o","a"],["t","h"]], words = ["oath"])",
          "| o | a |\n|---|---|\n| t | h |", "```json\n[\"oa\", \"th\"]\n```", "```\noa\nth\n```",
          "char b[2][2] = {{'o','a'},{'t','h'}};",
          R"({"id": 7, "board": ["oa", "th"], "words": ["oath"]})",
          R"({"board": "oa/th", "points": 5})", "np.array([['o', 'a'], ['t', 'h']])",
          "array([['o', 'a'], ['t', 'h']], dtype='<U1')"},
         "oa/th");
  expect({R"([["Qu", "th"], ["", "a|e"]])", R"([["q", "[th]"], [null, "[a|e]"]])"}, "q[th]/.[a|e]");
  expect({R"({"board":[["q","qu"]],"points":0,"word_count":0,"words":[]})"}, "[q]q/");
  expect({"[a][b]/[c][d]"}, "ab/cd");
  EXPECT_THAT(read(R"(["oa/th", "pe/at"])"), HasSubstr("found several"));
  EXPECT_THAT(read(R"([["o","a"],["t"]])"), HasSubstr("row 2 has 1 tile"));
  EXPECT_THAT(read(R"([["o","a"],["t")"), HasSubstr("not closed"));
  EXPECT_THAT(read("[\"oa\", \"th\"]\n[\"pe\", \"at\"]"), HasSubstr("found several"));
}

TEST_F(BoardForms, TitlesAndComments) {
  for (const std::string& grid :
       {best_rows, best_spaced, best, std::string("P,E,R,S\nL,A,T,G\nS,I,N,E\nT,E,R,S")}) {
    for (const char* title : {"# my board", "# my own board", "Board", "BOARD", "Puzzle,,,",
                              "Can you solve this one?", "Level: hard", "----", "Round-two", "_Hi_",
                              "#board", "// mine", "Monday\nMy board", "Round 3:\nBoard"}) {
      expect({title + ("\n" + grid)}, best, "skipped");
    }
    for (const char* last : {"Good luck!", "Thanks", "----", "# the end", "Time: 3 minutes"}) {
      expect({grid + "\n" + last, "Board\n" + grid + "\n" + last}, best, "skipped");
    }
  }
  expect({"# my board\nabc\ndef", "# my board\na b c\nd e f", "My board\nabc\ndef",
          "abc # the first\ndef", "abc\ndef\nGood luck!"},
         "abc/def", "skipped");
  EXPECT_EQ(read("Board\nabc\ndef", Size{2, 3}), "abc/def");
}

TEST_F(BoardForms, RowWithASlipIsNoTitle) {
  for (const char* text : {"perss\nlatg\nsine\nters", "Board\nabc\ndef", "pers\nlatg\nsine\nte1s",
                           "pers\nlatg\nsine\nters (3 min)", "pers\nlatg\nsine\nters\nabc",
                           "  A B C D\n1 P E R S\n2 L A T G", "a b c\nd e\nf g", "ab\nc",
                           "abcde\nabcd", "abcd\nabc"}) {
    EXPECT_THAT(read(text), testing::AnyOf(HasSubstr("row"), HasSubstr("expected a letter")))
        << text;
  }
}

TEST_F(BoardForms, ChatPrefix) {
  expect({"North: O A\nT H", "[25/12, 08:00] North: O A\nT H", "25/12/2026, 08:00 - North: oa\nth",
          "North: oa/th", "[08:00] North: O A\n[08:01] North: T H", "> O A\n> T H", "- oa\n- th",
          "1. O A\n2. T H", "<ann> oa\n<ann> th", "Today: easy\nNorth: O A\nT H\nGood luck!"},
         "oa/th", "skipped");
  expect({"North: a b c\nd e f"}, "abc/def", "before the first row");
}

TEST_F(BoardForms, Holes) {
  expect({"_ab_\ncdef", "-ab-\ncdef", "- a b -\nc d e f", "-ab-/cdef", "_,a,b,_\nc,d,e,f"},
         ".ab./cdef");
  expect({"ab cd\nefghi\njk lm", "a b   c d\ne f g h i\nj k   l m", "  ab cd\n  efghi\n  jk lm"},
         "ab.cd/efghi/jk.lm", "holes");
  expect({" ab\ncdef\n gh", " ab \ncdef\n gh "}, ".ab./cdef/.gh.", "holes");
  expect({"P-E-R-S\nL-A-T-G\nS-I-N-E\nT-E-R-S"}, best, "dashes");
  expect({"a-b-c\nd-e-f", "a - b - c\nd - e - f"}, "abc/def", "dashes");
}

TEST_F(BoardForms, WhatReadsAsItStandsIsReadSoWithAHint) {
  expect({"oa/th\npe/at"}, "oa/th/pe/at", "several-boards");
  expect({"A B/C D\nE F/G H"}, "ab/cd/ef/gh", "several-boards");
  expect({"perslatgsineters\nperslatgsineters"}, "perslatgsineters/perslatgsineters",
         "several-boards");
  expect({"Grid\n" + best_rows}, "grid/" + best, "if it is a title");
  expect({"oa\nth\n\npe\nat"}, "oa/th/pe/at", "several-boards");
  expect({"oa\nth\nmany thanks"}, "oa/th/[many][thanks]", "as one tile");
  expect({"* O A\n* T H"}, "?oa/?th", "as a wildcard");
  expect({"ab/\ncd/"}, "ab/cd");
  expect({"# a b\nc d e\nf g h"}, ".ab/cde/fgh");
}

TEST_F(BoardForms, AHashAtTheStartOfARowIsAHole) {
  expect({"# ING A\nB C D\nE F G"}, ".[ing]a/bcd/efg");
  expect({"# ING A / T E R"}, ".[ing]a/ter");
}

TEST_F(BoardForms, AListInAListIsOneRow) {
  expect({R"([["s","e","a","t"]])"}, "seat/");
  expect({R"([["a","b"]])"}, "ab/");
  expect({R"([["th","in"]])"}, "[th][in]/");
}

TEST_F(BoardForms, DashesAreHolesUnlessEverySecondTileIsOne) {
  expect({"- A T / E R S"}, ".at/ers");
  expect({"- A T\n- R S\n- B C"}, ".at/.rs/.bc");
  expect({"cat\ndog\n---"}, "cat/dog/...");
  expect({"c-a-t/d-o-g", "c-a-t\nd-o-g"}, "cat/dog", "dashes");
}

TEST_F(BoardForms, AFirstRowIsNeverTakenForATitle) {
  for (const char* text :
       {"c$at\nore\nsin", "c$$t\nore\nsin", "C A T $\nO R E\nS I N", "cat\nore\ns$$$n"})
    EXPECT_THAT(read(text), HasSubstr("$")) << text;
  expect({"Puzzle:\nTAQuE\nSRIN\nELDO\nPMAT\nABCD"}, "taqe/srin/eldo/pmat/abcd", "Puzzle:");
  expect({"#1\nst\nst"}, "st/st", "skipped");
  expect({"[08:00, 27/12/2026] North: TAQuE\nSRIN\nELDO\nPMAT"}, "taqe/srin/eldo/pmat", "skipped");
}

TEST_F(BoardForms, AWildcardMayBeInBrackets) { expect({"a[?]/bc"}, "a?/bc"); }

TEST_F(BoardForms, BoardsSideBySideGetANotice) {
  EXPECT_EQ(read("C A T    D O G\nO R E    A L E"), "catdog/oreale");
  EXPECT_EQ(notices, "several-boards");
  BoardOptions options = Rules::named("ruzzle").board_options({});
  options.on_notice = [&](const std::string& notice) { notices = notice; };
  EXPECT_EQ(Board::parse("S_TdO_\nR_EDN_", options).size(), (Size{2, 6}));
  EXPECT_THAT(notices, HasSubstr("bonus"));
}

TEST_F(BoardForms, ScoresReadAgain) {
  expect({"oa/th\t5\t5", "oa/th,5,5", "oath\t5\t5", "oa/th 5 5"}, "oa/th");
  EXPECT_EQ(problem_in([] { Board::parse("oa/th\t5\t5\npe/at\t3\t3"); }), Problem::several_boards);
}

TEST_F(BoardForms, InAStream) {
  const auto scores = [&](const std::string& text) {
    std::istringstream input(text);
    std::ostringstream output;
    notices.clear();
    const std::string error = error_from([&] {
      score_stream(input, output, Dictionary::from_words({"oath"}), {}, {},
                   {.on_notice = [&](const std::string& notice) { notices += notice + "\n"; }});
    });
    return error == "no error" ? output.str() : error;
  };
  EXPECT_EQ(scores("board,points,word_count\n# my own board\n#notes\noa/th\t9\t9\n#a/th"),
            "oa/th\t1\t1\n#a/th\t0\t0\n");
  EXPECT_THAT(notices, HasSubstr("input:2: skipped the comment"));
  EXPECT_EQ(scores("['oa', 'th']"), "['oa', 'th']\t1\t1\n");
  EXPECT_THAT(scores("#ab/cd"), HasSubstr("input:1: row 2"));
  EXPECT_EQ(scores(best_rows), "pers\t0\t0\nlatg\t0\t0\nsine\t0\t0\nters\t0\t0\n");
  EXPECT_THAT(notices, HasSubstr("not as a row"));
  scores(best_rows + "\noath");
  EXPECT_EQ(notices, "");
  EXPECT_EQ(scores("# OAT H / T E R"), "# OAT H / T E R\t1\t1\n");
  scores(best_rows + "\n\n" + best_rows);
  EXPECT_THAT(notices, HasSubstr("/"));
  scores(repeat("# a note\n", 100));
  EXPECT_EQ(std::count(notices.begin(), notices.end(), '\n'), 5);
}

TEST_F(BoardForms, DiceFiles) {
  const auto faces = [](const std::string& text) {
    std::istringstream file(text);
    return Dice::read(file, "dice").faces;
  };
  const std::string dice = "AAEEGN\nABBJOO\nHIMNQU\nEIO###";
  for (const std::string& text :
       {"My dice\n" + dice, "Boggle\n" + dice, "Set 2 (1987):\n" + dice, "Dice,,,\n" + dice,
        std::string("Die 1: A-A-E-E-G-N\n2. ABBJOO\n- HIMNQU\n- EIO###"),
        std::string(R"(DICE = ["AAEEGN", "ABBJOO",)"
                    "\n"
                    R"("HIMNQU", "EIO###"])")}) {
    EXPECT_EQ(faces(text), faces(dice)) << text;
  }
  EXPECT_EQ(faces(R"([["A", "Qu", "#"], ["Th", "E", "I"]])"), faces("A Qu .\nTh E I"));
  EXPECT_EQ(faces("ABCDEF\n" + dice).size(), 5);
  EXPECT_THAT(error_from([&] { faces("ABC1EF\n" + dice); }),
              HasSubstr("dice:1: expected a letter"));
}

}  // namespace
}  // namespace boggle
