// Each console block in the manual is run, and must print what it shows.

#include "support/shell.hpp"

namespace {

class Docs : public Shell {
 protected:
  // Returns the number of blocks.
  int check_page(const std::filesystem::path& page) const {
    std::ifstream lines(page);
    int blocks = 0;
    for (std::string line; std::getline(lines, line);) {
      if (line != "```console") continue;
      std::string script = "exec 2>&1\n";
      std::string shown;
      while (std::getline(lines, line) && line != "```") {
        line.starts_with("$ ") ? script += line.substr(2) + "\n" : shown += line + "\n";
      }
      EXPECT_EQ(run(script).out, shown) << page << "\n" << script;
      ++blocks;
    }
    return blocks;
  }
};

TEST_F(Docs, ExamplesPrintWhatTheyShow) {
  int blocks = check_page(SOURCE_DIR "/README.md");
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") blocks += check_page(entry.path());
  }
  EXPECT_GT(blocks, 0);
}

TEST_F(Docs, GuidesShowTheExamplesThatAreBuilt) {
  EXPECT_THAT(contents_of(SOURCE_DIR "/docs/library.md"),
              HasSubstr(contents_of(SOURCE_DIR "/examples/library/main.cpp")));
  EXPECT_THAT(contents_of(SOURCE_DIR "/docs/c.md"),
              HasSubstr(contents_of(SOURCE_DIR "/examples/c/main.c")));
}

}  // namespace
