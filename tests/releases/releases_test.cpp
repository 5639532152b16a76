// Replays what each release answered. README.md, beside this file, says what may differ.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/naive.hpp"
#include "support/shell.hpp"

namespace {

using nlohmann::json;
namespace fs = std::filesystem;

struct Exchange {
  fs::path folder;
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
      exchanges.push_back({transcript.parent_path(), line.substr(2), ""});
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

// Those that decide whether a path or a board is as good as another.
boggle::Rules rules_in(const Exchange& exchange) {
  auto rules =
      boggle::Rules::named(exchange.has("--rules ") ? exchange.word_after("--rules ") : "classic");
  if (exchange.has("--values ")) {
    const std::string given = exchange.word_after("--values ");
    std::istringstream values(
        given.find('=') == std::string::npos ? contents_of(exchange.folder / given) : given);
    rules.add_values(boggle::read_letter_values(values, given));
  }
  if (exchange.has("--plain-q")) rules.q = boggle::QTile::plain;
  rules.wrap = exchange.has("--wrap");
  rules.diagonals = !exchange.has("--no-diagonals");
  return rules;
}

// One for `--format json`, and one a line for `jsonl`.
std::vector<json> answers_in(const std::string& output) {
  std::vector<json> answers;
  std::istringstream text(output);
  while (!(text >> std::ws).eof()) text >> answers.emplace_back();
  return answers;
}

// Compares two answers in JSON about one board, or about none.
class JsonComparison {
 public:
  JsonComparison(const Exchange& exchange, const json& then)
      : exchange_(exchange), rules_(rules_in(exchange)), answer_(then) {}

  void expect_same(const json& now, const json& then) const {
    ASSERT_EQ(now.type_name(), std::string(then.type_name())) << then;
    if (then.is_object()) {
      for (const auto& [key, value] : then.items()) {
        ASSERT_TRUE(now.contains(key)) << key;
        if (now[key] != value) expect_equivalent(key, now, then);
      }
    } else if (then.is_array()) {
      ASSERT_EQ(now.size(), then.size()) << then;
      for (std::size_t i = 0; i < then.size(); ++i) expect_same(now[i], then[i]);
    } else if (then.is_number_float()) {
      EXPECT_NEAR(now.get<double>(), then.get<double>(), 1e-9 * then.get<double>());
    } else {
      EXPECT_EQ(now, then);
    }
  }

 private:
  // The two objects differ under this key.
  void expect_equivalent(const std::string& key, const json& now, const json& then) const {
    SCOPED_TRACE(key);
    if (key == "reason") {
      EXPECT_NE(now[key].get<std::string>(), "");
    } else if (key == "path" && !then[key].empty() && !exchange_.has("--path ")) {
      const auto paths = paths_of(then);
      const auto route = now[key].get<naive::Route>();
      ASSERT_TRUE(paths.contains(route)) << now;
      if (then.contains("points")) {
        EXPECT_EQ(paths.at(route), paths.at(then[key].get<naive::Route>())) << now;
      }
    } else if (key == "paths") {
      const auto paths = paths_of(then);
      const auto routes = now[key].get<std::set<naive::Route>>();
      ASSERT_EQ(now[key].size(), then[key].size()) << now;
      EXPECT_EQ(routes.size(), then[key].size()) << now;
      EXPECT_EQ(now[key].at(0), now.at("path"));
      for (const naive::Route& route : routes) EXPECT_TRUE(paths.contains(route)) << now;
    } else {
      expect_same(now[key], then[key]);
    }
  }

  boggle::Board board() const {
    if (!answer_.contains("board")) {
      std::string text = exchange_.word_after("check ");
      std::erase(text, '\'');
      return boggle::Board::parse(text, rules_.board_options());
    }
    std::string text;
    for (const json& row : answer_["board"]) {
      for (const std::string tile : row)
        text += tile == "?" || tile == "." ? tile : "[" + tile + "]";
      text += "/";
    }
    return boggle::Board::parse(text, rules_.board_options());
  }

  std::map<naive::Route, boggle::Points> paths_of(const json& entry) const {
    std::string word = entry["word"];
    for (char& letter : word) letter = static_cast<char>(std::tolower(letter));
    if (!exchange_.has("--through")) return naive::paths(board(), rules_, word);
    const std::string cell = exchange_.word_after("--through ");
    return naive::paths(board(), rules_, word, boggle::Cell{cell[0] - '1', cell[2] - '1'});
  }

  const Exchange& exchange_;
  boggle::Rules rules_;
  const json& answer_;
};

// Each line is a board, its points and its words.
void expect_as_good(const Exchange& exchange, const Strings& now, const Strings& then) {
  ASSERT_EQ(now.size(), then.size());
  const fs::path list = exchange.folder / exchange.word_after("--dict ");
  boggle::Solver solver(boggle::Dictionary::from_file(list), rules_in(exchange));
  const boggle::BoardOptions reading = solver.rules().board_options();
  const std::size_t goal = exchange.has("--goal words") ? 2 : 1;
  for (std::size_t at = 0; at < now.size(); at += 3) {
    const auto board = boggle::Board::parse(now[at], reading);
    EXPECT_EQ(board.size(), boggle::Board::parse(then[at], reading).size());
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
  void replay(const std::string& transcript) const {
    const auto exchanges = exchanges_in(SOURCE_DIR "/tests/releases/" + transcript);
    EXPECT_FALSE(exchanges.empty());
    for (const Exchange& exchange : exchanges) {
      SCOPED_TRACE(exchange.command);
      replay(exchange);
    }
  }

 private:
  void replay(const Exchange& exchange) const {
    const Result result = run("cd '" + exchange.folder.string() + "'\n" + exchange.command);
    std::string then = exchange.output;
    EXPECT_EQ(result.status == 0 ? "" : "exit " + std::to_string(result.status) + "\n",
              take_status(then))
        << result.err;
    if (exchange.has("--format json")) {
      const auto answers = answers_in(then);
      const auto now = answers_in(result.out);
      ASSERT_EQ(now.size(), answers.size());
      if (exchange.has("--format jsonl")) {
        EXPECT_EQ(std::count(result.out.begin(), result.out.end(), '\n'), std::ssize(answers));
      }
      for (std::size_t i = 0; i < now.size(); ++i)
        JsonComparison(exchange, answers[i]).expect_same(now[i], answers[i]);
    } else if (exchange.has("boggle optimize")) {
      expect_as_good(exchange, split(result.out), split(then));
    } else {
      EXPECT_EQ(result.out, then);
    }
  }
};

TEST_F(Releases, CommandsOf3efca51) { replay("3efca51/commands.txt"); }
TEST_F(Releases, SeedsOf3efca51) { replay("3efca51/seeds.txt"); }

TEST_F(Releases, CommandsOf29874e9) { replay("29874e9/commands.txt"); }
TEST_F(Releases, SeedsOf29874e9) { replay("29874e9/seeds.txt"); }

}  // namespace
