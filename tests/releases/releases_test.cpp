// Replays what each release answered. README.md, beside this file, says what may differ.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/naive.hpp"
#include "support/shell.hpp"

namespace {

using nlohmann::json;
namespace fs = std::filesystem;

struct Exchange {
  std::string command;
  std::string output;  // With a last line "exit N", unless N is 0.

  bool has(const std::string& part) const { return command.find(part) != std::string::npos; }
  std::string word_after(const std::string& part) const {
    return split(command.substr(command.find(part) + part.size())).at(0);
  }
};

std::vector<Exchange> exchanges_in(const fs::path& transcript) {
  std::vector<Exchange> exchanges;
  std::ifstream lines(transcript);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("$ ")) {
      exchanges.push_back({line.substr(2), ""});
    } else if (!line.starts_with("# ")) {
      exchanges.back().output += line + "\n";
    }
  }
  return exchanges;
}

std::string take_status(std::string& output) {
  const std::size_t at = std::min(("\n" + output).rfind("\nexit "), output.size());
  std::string status = output.substr(at);
  output.erase(at);
  return status;
}

// Compares two answers in JSON about one board.
class JsonComparison {
 public:
  JsonComparison(const Exchange& exchange, const json& then)
      : exchange_(exchange),
        board_(then.contains("board") ? board_in(then["board"])
                                      : boggle::Board::parse(exchange.word_after("check "))) {}

  void expect_same(const json& now, const json& then) const {
    ASSERT_EQ(now.type_name(), std::string(then.type_name())) << then;
    if (then.is_object()) {
      for (const auto& [key, value] : then.items()) {
        ASSERT_TRUE(now.contains(key)) << key;
        if (key == "path" && !value.empty() && now[key] != value) {
          expect_path(now[key], then["word"]);
        } else {
          expect_same(now[key], value);
        }
      }
    } else if (then.is_array()) {
      ASSERT_EQ(now.size(), then.size()) << then;
      for (std::size_t i = 0; i < then.size(); ++i) expect_same(now[i], then[i]);
    } else {
      EXPECT_EQ(now, then);
    }
  }

 private:
  static boggle::Board board_in(const json& rows) {
    std::string text;
    for (const json& row : rows) {
      for (const std::string tile : row)
        text += tile == "?" || tile == "." ? tile : "[" + tile + "]";
      text += "/";
    }
    return boggle::Board::parse(text);
  }

  void expect_path(const json& cells, std::string word) const {
    for (char& letter : word) letter = static_cast<char>(std::tolower(letter));
    std::vector<boggle::Cell> path;
    for (const json& cell : cells) path.push_back({cell.at(0), cell.at(1)});
    const boggle::Rules rules{.wrap = exchange_.has("--wrap"),
                              .diagonals = !exchange_.has("--no-diagonals")};
    EXPECT_TRUE(naive::is_path(board_, rules, word, path)) << word;
    if (!exchange_.has("--through")) return;
    const std::string cell = exchange_.word_after("--through ");
    EXPECT_THAT(path, testing::Contains(boggle::Cell{cell[0] - '1', cell[2] - '1'})) << word;
  }

  const Exchange& exchange_;
  boggle::Board board_;
};

// Each line is a board, its points and its words.
void expect_as_good(const Exchange& exchange, const Strings& now, const Strings& then,
                    const fs::path& list) {
  ASSERT_EQ(now.size(), then.size());
  boggle::Solver solver(boggle::Dictionary::from_file(list));
  const std::size_t goal = exchange.has("--goal words") ? 2 : 1;
  for (std::size_t at = 0; at < now.size(); at += 3) {
    const auto board = boggle::Board::parse(now[at]);
    EXPECT_EQ(board.size(), boggle::Board::parse(then[at]).size());
    EXPECT_EQ(solver.score(board),
              (boggle::Score{std::stoi(now[at + 1]), std::stoul(now[at + 2])}));
    const int best = std::stoi(then[at + goal]);
    const int target =
        exchange.has("--target") ? std::stoi(exchange.word_after("--target ")) : best;
    EXPECT_GE(std::stoi(now[at + goal]), std::min(best, target));
  }
}

class Releases : public Shell {
 protected:
  void replay(const std::string& name) const {
    std::size_t count = 0;
    for (const auto& release : fs::directory_iterator(SOURCE_DIR "/tests/releases")) {
      for (const Exchange& exchange : exchanges_in(release.path() / name)) {
        SCOPED_TRACE(exchange.command);
        replay(exchange, release.path());
        ++count;
      }
    }
    EXPECT_GT(count, 0);
  }

 private:
  void replay(const Exchange& exchange, const fs::path& folder) const {
    Result result = run("cd '" + folder.string() + "'\n" + exchange.command);
    std::string then = exchange.output;
    EXPECT_EQ(result.status == 0 ? "" : "exit " + std::to_string(result.status) + "\n",
              take_status(then));
    if (exchange.has("--format json")) {
      const json answer = json::parse(then);
      JsonComparison(exchange, answer).expect_same(json::parse(result.out), answer);
    } else if (exchange.has("boggle optimize")) {
      expect_as_good(exchange, split(result.out), split(then), folder / "words.txt");
    } else {
      EXPECT_EQ(result.out, then);
    }
  }
};

TEST_F(Releases, CommandsAnswerAsTheyDid) { replay("commands.txt"); }

TEST_F(Releases, SeedsGiveTheSameBoards) { replay("seeds.txt"); }

}  // namespace
