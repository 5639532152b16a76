// Boards in pictures, which are drawn here.

#include <climits>

#include "support/drawing.hpp"
#include "support/helpers.hpp"
#include "support/picture_files.hpp"

namespace scan_test {

using namespace boggle;
using namespace drawing;

std::optional<Scan> scanned(const std::string& file, const ScanOptions& options = {}) {
  std::istringstream input(file);
  return scan(input, "picture", options);
}

std::string board_in(const Image& image, const ScanOptions& options = {}) {
  const std::optional<Scan> found = scanned(png_of(image), options);
  return found ? found->board.to_string() : "none";
}

void expect_near(const Corners& found, const Corners& wanted, double pixels) {
  for (std::size_t i = 0; i < 4; ++i) {
    EXPECT_NEAR(found[i].x, wanted[i].x, pixels) << i;
    EXPECT_NEAR(found[i].y, wanted[i].y, pixels) << i;
  }
}

void paste(Image& onto, const Image& part, int left, int top) {
  for (int y = 0; y < part.height; ++y)
    std::copy(part.at(0, y), part.at(0, y + 1), onto.at(left, top + y));
}

const std::string usual = "pers/latg/sine/ters";
const Look bare{.ground = {15, 15, 15},
                .tile = {15, 15, 15},
                .ink = {250, 250, 250},
                .pitch = 36,
                .capital = 0.38};
const Look dice{.ground = {20, 60, 130}, .ink = {10, 90, 130}, .is_dice = true};

TEST(Scan, ReadsEveryLetterAndGivesTheCorners) {
  const std::string board = "abcdefg/hijklmn/opqrstu/vwxyz[qu][th]";
  const Scan found = scanned(png_of(picture_of(board, {.has_values = true}))).value();
  EXPECT_EQ(found.board.to_string(), board);
  EXPECT_EQ(found.board.tile({2, 2}), "q");
  expect_near(found.corners, {{{48, 48}, {384, 48}, {384, 240}, {48, 240}}}, 5);
}

TEST(Scan, ReadsAnySizeWithHolesAndWithoutTiles) {
  for (const std::string board : {"cat/red/sin", "..r../.ate./lines/.ups./..e..",
                                  "tops/n..e/e..a/star", "strandsabc/hintswords/themeguess"}) {
    EXPECT_EQ(board_in(picture_of(board, {.pitch = 40})), board);
    EXPECT_EQ(board_in(picture_of(board, bare)), board);
  }
}

TEST(Scan, StopsWhenItIsTold) {
  const std::string file = png_of(picture_of(usual));
  int asked = 0;
  int patience = INT_MAX;
  const std::function<bool()> poll = [&] { return ++asked > patience; };
  const auto finds_board = [&] {
    std::istringstream input(file);
    asked = 0;
    return scan(input, "picture", {}, {.poll = &poll}).has_value();
  };
  ASSERT_TRUE(finds_board());
  for (const int times : {asked - 1, asked / 2, 0}) {
    patience = times;
    EXPECT_FALSE(finds_board()) << times;
    EXPECT_EQ(asked, times + 1);
  }
}

TEST(Scan, KeepsAnEdgeThatIsLitUp) {
  for (const auto& [board, top] :
       {std::pair(usual, "pers"), {"..r../.ate./lines/.ups./..e..", "..r.."}}) {
    Image image = picture_of(board);
    const Image lit = picture_of(top + std::string("/"), {.tile = {250, 200, 10}});
    std::copy(lit.at(0, 0), lit.at(0, 96), image.at(0, 0));
    EXPECT_EQ(board_in(image), board);
  }
}

TEST(Scan, LeavesOutALetterThatIsOnNoTile) {
  for (const std::string board : {".rai./eynul/rdonf/.pit.", "pers/l[th]tg/s[in]n[er]/ters"}) {
    Image screen = picture_of(board);
    write(screen, "x", {120, 24}, 23, {255, 255, 255});
    EXPECT_EQ(board_in(screen), board);
  }
}

TEST(Scan, ASecondGuessIsOfTheLetterIfThatIsInDoubtToo) {
  Image image = picture_of({{"c", "a", "t"}, {"r", "k:4x", "d"}, {"s", "i", "n"}}, {.pitch = 96});
  for (const char* const letter : {"x", "o"}) write(image, letter, {240, 240}, 46, Look().ink);
  const Scan found = scanned(png_of(image)).value();
  ASSERT_THAT(found.doubtful, testing::ElementsAre(Cell{1, 1}));
  const std::string& guess = found.second_guesses[0];
  EXPECT_NE(guess.substr(0, guess.find(':')), found.board.tile({1, 1}));
}

TEST(Scan, LeavesOutARowOfIconsThoughOneIsLikeALetter) {
  Image screen = picture_of(usual + "/oooo");
  for (int button = 0; button < 3; ++button) {
    for (int square = 0; square < 25; ++square) {
      paste(screen, plain(6, 6, square % 2 == 0 ? Look().ink : Look().tile),
            57 + 48 * button + 6 * (square % 5), 249 + 6 * (square / 5));
    }
  }
  EXPECT_EQ(board_in(screen), usual);
}

TEST(Scan, ReadsLongTilesAndBonuses) {
  for (const std::string board : {"[re-]ad/[u|m]st/an[-ing]", "[a:dl]st/e[r:tw]n/[p:tl]i[d:dw]"})
    EXPECT_EQ(board_in(picture_of(board, {.pitch = 96, .has_values = true})), board);
}

TEST(Scan, FindsTheBoardInAWholeScreen) {
  Image screen = plain(360, 640, Look().ground);
  paste(screen, picture_of(usual), 36, 170);
  write(screen, "score 2345", {180, 60}, 26, {255, 255, 255});
  write(screen, "plates", {180, 192}, 22, {255, 255, 255});
  for (int line = 0; line < 4; ++line)
    write(screen, "drag over the letters", {180, 440.0 + 30 * line}, 16, {255, 255, 255});
  EXPECT_EQ(board_in(screen), usual);
}

TEST(Scan, ReadsDiceAtAnyTurnInASlantedPhoto) {
  const std::string board = "mwnz/[qu]ate/ucer/hoip";
  const Image photo =
      photo_of(picture_of(board, dice), 400, 300, {{{110, 10}, {350, 50}, {350, 310}, {20, 250}}});
  EXPECT_EQ(scanned(jpeg_of(photo)).value().board.to_string(), board);
}

TEST(Scan, GivesALargePhotoAsItIsShown) {
  const Image stored = oriented(picture_of("cat/red/sin/top", dice), 8);
  const Scan found = scanned(jpeg_of(enlarged(stored, 10), exif_of(6))).value();
  EXPECT_EQ(found.board.to_string(), "cat/red/sin/top");
  expect_near(found.corners, {{{480, 480}, {1920, 480}, {1920, 2400}, {480, 2400}}}, 70);
}

TEST(Scan, TurnsASidewaysScreenUpright) {
  for (const int orientation : {3, 6, 8})
    EXPECT_EQ(board_in(oriented(picture_of("cat/red/fin/pak"), orientation)), "cat/red/fin/pak")
        << orientation;
}

TEST(Scan, DoubtsATileThatIsCovered) {
  Image image = picture_of(usual);
  EXPECT_THAT(scanned(png_of(image)).value().doubtful, testing::IsEmpty());
  write(image, "k", {168, 120}, 23, Look().ink);
  write(image, "o", {168, 120}, 23, Look().ink);
  const Scan found = scanned(png_of(image)).value();
  EXPECT_THAT(found.doubtful, testing::ElementsAre(Cell{1, 2}));
  EXPECT_THAT(found.second_guesses, testing::ElementsAre(testing::Ne(found.board.tile({1, 2}))));
}

TEST(Scan, SeesNoBoardInOtherThings) {
  Image prose = plain(300, 200, {255, 255, 255});
  for (const char* const line :
       {"it was a dark and stormy night", "and all of us sat by the fire"}) {
    for (int y = line[0] == 'i' ? 20 : 42; y < 190; y += 44)
      write(prose, line, Point(150, y), 12, {});
  }
  const std::vector<std::vector<std::string>> digits = {
      {"2", "3", "4", "5"}, {"7", "5", "2", "3"}, {"4", "2", "3", "7"}};
  for (const Image& image :
       {plain(1, 1, {}), plain(3000, 2, {}), plain(99, 99, {9, 9, 9}), prose,
        picture_of(digits, {.pitch = 30}), picture_of("oxo/xox/oox", {.pitch = 30}),
        picture_of("qwertyu/asdfghj/zxcvbnm", {.pitch = 30})})
    EXPECT_EQ(board_in(image), "none") << image.width << "x" << image.height;
  EXPECT_EQ(board_in(picture_of("cat/red/sin", {.pitch = 30})), "cat/red/sin");
}

TEST(Scan, TakesTheBoardWithinRoughCornersInAnyOrder) {
  Image both = plain(530, 290, Look().ground);
  paste(both, picture_of(usual), 0, 0);
  paste(both, picture_of("cat/red/sin"), 288, 20);
  EXPECT_EQ(board_in(both), usual);
  EXPECT_EQ(board_in(both, {.size = Size{3, 3}}), "cat/red/sin");
  EXPECT_EQ(board_in(both, {.corners = {{{{325, 60}, {490, 215}, {484, 72}, {340, 220}}}}}),
            "cat/red/sin");
  EXPECT_EQ(board_in(both, {Size{2, 2}, {{{{48, 48}, {144, 48}, {144, 144}, {48, 144}}}}}),
            "pe/la");
}

TEST(Scan, CrossesALineOfHolesToReachItsCorners) {
  EXPECT_EQ(board_in(picture_of("cat.dog/red.hen/sin.pig"),
                     {.corners = {{{{384, 192}, {48, 48}, {384, 48}, {48, 192}}}}}),
            "cat.dog/red.hen/sin.pig");
  EXPECT_EQ(board_in(picture_of("cat/.../red/hen/sin"),
                     {.corners = {{{{48, 48}, {192, 48}, {192, 288}, {48, 288}}}}}),
            "cat/.../red/hen/sin");
}

TEST(Scan, NeverBendsABoardToAWrongSize) {
  EXPECT_EQ(board_in(picture_of(usual, {.pitch = 24}), {Size{4, 4}}), usual);
  for (const Size size : {Size{3, 4}, Size{5, 5}, Size{9, 4}})
    EXPECT_EQ(board_in(picture_of(usual, {.pitch = 24}), {size}), "none");
}

TEST(Scan, RefusesHelpThatCannotBeRight) {
  const auto code_for = [](const ScanOptions& options) -> std::string {
    try {
      return board_in(plain(100, 100, {}), options);
    } catch (const Error& error) {
      return error.message().code();
    }
  };
  EXPECT_EQ(code_for({Size{31, 4}}), "unscannable-size");
  EXPECT_EQ(code_for({.corners = {{{{0, 0}, {90, 0}, {90, 400}, {0, 90}}}}}), "corner-outside");
  EXPECT_EQ(code_for({.corners = {{{{0, 0}, {90, 0}, {90, NAN}, {0, 90}}}}}), "corner-outside");
  EXPECT_EQ(code_for({.corners = {{{{0, 0}, {30, 30}, {60, 60}, {90, 90}}}}}),
            "corners-make-no-shape");
  EXPECT_EQ(code_for({.corners = Corners()}), "corners-make-no-shape");
  EXPECT_EQ(code_for({.corners = {{{{0, 0}, {90, 0}, {90, 90}, {0, 90}}}}}), "none");
}

TEST(Scan, AGameKeepsBonusesOnlyIfItHasValues) {
  const Board board = Board::parse("[a:dl]q/[qu][ttl]", {.q = QTile::plain});
  EXPECT_EQ(for_game(board, Rules().board_options({})).to_string(), "a[q]/q[ttl]");
  EXPECT_EQ(for_game(board, Rules::named("ruzzle").board_options({})).to_string(),
            "[a:dl]q/[qu][ttl]");
}

}  // namespace scan_test
