// Pictures, as the program takes them.

#include <nlohmann/json.hpp>

#include "support/drawing.hpp"
#include "support/picture_files.hpp"
#include "support/shell.hpp"
#include "text/strings.hpp"

namespace scan_command_test {

using namespace drawing;
using nlohmann::json;

class Pictures : public Shell {};

TEST_F(Pictures, ScanPrintsTheBoardAsTextOrJson) {
  write("shot.png", png_of(picture_of("[qu]it/e[a:dl]q/rsn", {.pitch = 80})));
  EXPECT_EQ(run("boggle scan < shot.png").out, "[qu]it/e[a:dl]q/rsn\n");
  const Result result =
      run("boggle scan --corners 80,80 320,80 320,320 80,320 shot.png --format json");
  EXPECT_EQ(result.status, 0) << result.err;
  const json found = json::parse(result.out);
  EXPECT_EQ(found["board"], json::parse(R"([["qu","i","t"],["e","a:dl","q"],["r","s","n"]])"));
  for (const json& cell : found.at("doubtful"))
    EXPECT_EQ(cell, json({1, 1})) << "Only the small mark, in this strange alphabet, is hard.";
  EXPECT_NEAR(found["corners"][1][0].get<double>(), 320, 8);
  EXPECT_NEAR(found["corners"][1][1].get<double>(), 80, 8);

  write("unmarked.png", png_of(picture_of("[qu]it/eaq/rsn", {.pitch = 80})));
  EXPECT_EQ(json::parse(run("boggle scan unmarked.png --format json").out).at("doubtful"),
            json::array());
}

TEST_F(Pictures, OtherCommandsScanAndGoOn) {
  write("shot", jpeg_of(picture_of("[qu]it/e[a:dl]q/rsn", {.pitch = 80})));
  for (const auto& [command, board] :
       {std::pair<std::string, std::string>("solve", "'qit/ea[q]/rsn'"),
        {"check --rules ruzzle --word=quiet --word=sear", "'[qu]it/e[a:dl]q/rsn'"},
        {"cover --rules strands --known=quit --known=qns --known=rea", "'[qu]it/eaq/rsn'"}}) {
    const Result scanned = run("boggle " + command + " --format json --file shot");
    const Result typed =
        run(boggle::detail::concat("echo ", board, " | boggle ", command, " --format json"));
    EXPECT_THAT(scanned.out, HasSubstr("qui"));
    EXPECT_EQ(scanned.out, typed.out);
    EXPECT_EQ(scanned.err.find("bonuses are left out") == std::string::npos,
              command.starts_with("check"));
  }
}

TEST_F(Pictures, DoubtfulTilesAreNamed) {
  Image image = picture_of("cat/red/sin");
  drawing::write(image, "k", {168, 120}, 23, Look().ink);
  drawing::write(image, "x", {168, 120}, 23, Look().ink);
  write("shot.png", png_of(image));
  const Result result = run("boggle scan shot.png --format json");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(json::parse(result.out)["doubtful"], json::parse("[[1,2]]"));
  EXPECT_THAT(result.err,
              testing::AllOf(HasSubstr("1 tile is doubtful"), HasSubstr("row 2 column 3")));
}

TEST_F(Pictures, NoBoardIsANoAndBadInputAnError) {
  const std::string blank = png_of(plain(60, 60, {}));
  write("blank.png", blank);
  write("cut.png", blank.substr(0, 100));
  write("phone.jpg", std::string("\0\0\0\030ftypheic\0\0\0\0", 16));
  for (const auto& [arguments, status, cause] :
       {std::tuple("scan blank.png", 1, "blank.png: no board was seen"),
        {"solve --file blank.png", 2, "blank.png: no board was seen"},
        {"scan cut.png", 2, "cut.png: the PNG file is cut off"},
        {"check --file phone.jpg --word a", 2, "the format HEIC cannot be read"},
        {"scan blank.png --corners 1,1 2,2 3,3", 2, "expected four corners"},
        {"solve ab/cd --corners 1,1 2,2 3,3 4,4", 2, "only to a picture"},
        {"solve ab/cd --dict blank.png", 2, "found a picture"}}) {
    const Result result = run(std::string("boggle ") + arguments);
    EXPECT_EQ(result.status, status) << arguments;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  }
  EXPECT_EQ(run("boggle scan blank.png --format json").out,
            "{\"board\":[],\"doubtful\":[],\"corners\":[]}\n");
}

TEST_F(Pictures, ATimeoutIsNotTakenForNoBoard) {
  write("shot.png", png_of(picture_of("cat/red/sin")));
  for (const std::string command : {"scan", "solve --file"}) {
    const Result result = run("boggle " + command + " shot.png --timeout 0.000001");
    EXPECT_EQ(result.status, 3) << command;
    EXPECT_EQ(result.out, "");
    EXPECT_EQ(result.err, "boggle: shot.png: timeout before the board in the picture was read\n");
  }
}

}  // namespace scan_command_test
