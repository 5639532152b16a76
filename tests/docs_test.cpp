// Each console block in the manual is run, and must print what it shows.

#include <set>

#include "support/shell.hpp"

namespace {

// As GitHub makes them from a page's headings.
std::set<std::string> anchors_in(const std::filesystem::path& page) {
  std::set<std::string> anchors;
  std::ifstream lines(page);
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const char c : line.substr(line.find(' ') + 1)) {
      if (c == ' ' || c == '-') anchor += '-';
      if (std::isalnum(static_cast<unsigned char>(c)) != 0)
        anchor += static_cast<char>(std::tolower(c));
    }
    anchors.insert(anchor);
  }
  return anchors;
}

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

TEST_F(Docs, LinksLeadSomewhere) {
  namespace fs = std::filesystem;
  std::vector<fs::path> pages = {SOURCE_DIR "/README.md", SOURCE_DIR "/CONTRIBUTING.md"};
  for (const auto& entry : fs::directory_iterator(SOURCE_DIR "/docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  for (const fs::path& page : pages) {
    const std::string text = contents_of(page);
    for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
      if (link.starts_with("http") || link.find(' ') != std::string::npos) continue;
      const std::size_t hash = std::min(link.find('#'), link.size());
      const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      EXPECT_TRUE(fs::exists(target) &&
                  (hash == link.size() || anchors_in(target).contains(link.substr(hash + 1))))
          << page << ": " << link;
    }
  }
}

TEST_F(Docs, GuidesShowTheExamplesThatAreBuilt) {
  EXPECT_THAT(contents_of(SOURCE_DIR "/docs/library.md"),
              HasSubstr(contents_of(SOURCE_DIR "/examples/library/main.cpp")));
  EXPECT_THAT(contents_of(SOURCE_DIR "/docs/c.md"),
              HasSubstr(contents_of(SOURCE_DIR "/examples/c/main.c")));
}

}  // namespace
