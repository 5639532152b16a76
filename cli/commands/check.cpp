#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "files.hpp"
#include "inputs.hpp"
#include "json/files.hpp"
#include "json/writer.hpp"
#include "layout.hpp"
#include "messages.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using boggle::Ruling;
using boggle::Verdict;

std::string explain(const Ruling& ruling, const boggle::Rules& rules) {
  std::string text = boggle::reason_for(ruling, rules);
  if (ruling.verdict != Verdict::ok) return text;
  text = fmt::format("{:<14}", text);
  return text + " " + cells_of(ruling.path);
}

void print_rulings(const std::vector<Ruling>& rulings, const boggle::Rules& rules) {
  int width = 0;
  for (const Ruling& ruling : rulings) {
    width = std::max(width, std::min(25, boggle::display_width(boggle::printable(ruling.entry))));
  }
  std::string out;
  for (const Ruling& ruling : rulings) {
    const Style style = ruling.verdict == Verdict::ok ? Style::green : Style::red;
    out += fmt::format("  {}  {}\n", Snippet(boggle::printable(ruling.entry)).padded(width),
                       styled(explain(ruling, rules), style));
  }
  print(out);
}

std::string outcome_of(const boggle::GameResult& game) {
  if (game.winners.empty()) return "No winner yet: an undecided word could change the result";
  std::vector<std::string> winners;
  for (const std::size_t i : game.winners)
    winners.push_back(boggle::printable(game.players[i].name));
  return fmt::format("{}: {}, with {}", winners.size() == 1 ? "Winner" : "Tie",
                     fmt::join(winners, " and "),
                     counted(game.players[game.winners[0]].points, "point"));
}

void print_game(const boggle::GameResult& game, const boggle::Rules& rules) {
  for (const boggle::PlayerResult& player : game.players) {
    const std::string heading =
        boggle::printable(player.name) + ": " + counted(player.points, "point");
    print("\n" + styled(heading, Style::bold) + "\n");
    print_rulings(player.rulings, rules);
  }
  if (!game.missed.words.empty())
    print("\n" + styled("Best words that everyone missed", Style::bold) + "\n");
  std::vector<Panel> missed;
  for (const boggle::Word& word : game.missed.words) {
    missed.push_back({Snippet(fmt::format("{} ({})", word.text, word.points))});
  }
  print_side_by_side(missed);

  print("\n" + styled(outcome_of(game), Style::bold) + "\n");
}

// "North=words.txt", or "north.txt" for a player called north.
std::pair<std::string, std::string> name_and_file(const std::string& given) {
  const std::size_t equals = given.find('=');
  const bool is_named = equals != std::string::npos &&
                        (bindings::exists(given.substr(equals + 1)) || !bindings::exists(given));
  if (given.empty() || (is_named && (equals == 0 || equals + 1 == given.size()))) {
    throw boggle::Error(fmt::format("expected FILE or NAME=FILE, but found \"{}\"", given),
                        "--player");
  }
  if (is_named) return {given.substr(0, equals), given.substr(equals + 1)};
  std::filesystem::path name = bindings::path_of(given).filename();
  if (name.extension() == ".gz") name = name.stem();
  return {given == "-" ? "Player" : bindings::name_of(name.stem()), given};
}

std::vector<boggle::Player> load_players(const std::vector<std::string>& arguments,
                                         boggle::Language language) {
  std::vector<boggle::Player> players;
  for (const std::string& given : arguments) {
    const auto [name, path] = name_and_file(given);
    const auto has_that_name = [&name = name](const auto& other) { return other.name == name; };
    if (std::any_of(players.begin(), players.end(), has_that_name)) {
      throw boggle::Error(
          fmt::format("two players are called \"{}\"; name them as in NAME=FILE", name),
          "--player");
    }
    InputFile file(path);
    players.push_back(boggle::Player::read(name, file.stream(), file.name(), tell, language));
  }
  return players;
}

class Check : public Command {
 public:
  Description describe() override {
    constexpr auto several = bindings::Option::Takes::several_values;
    Description check{"check",
                      "Rule on words, or settle a game between players",
                      {"boggle check pers/latg/sine/ters --word plates strange",
                       "boggle check pers/latg/sine/ters --path 1,1 2,2 2,3",
                       "boggle check pers/latg/sine/ters --player north.txt South=scrap.txt"}};
    bindings::Options& options = check.options;
    board_.declare(check);
    options.repeated("word", "WORD", words_, "Words to rule on").takes = several;
    options
        .value("path", "ROW,COL ...", "A traced path to rule on, counted from 1",
               [this](const std::string& cells) { paths_.push_back(bindings::parse_path(cells)); })
        .takes = bindings::Option::Takes::a_group_each_time;
    options.repeated("player", "[NAME=]FILE", players_, "Each player's words").takes = several;
    options.choice("format", {"text", "json"}, format_, "Default: text");
    options.number("top", top_, "How many missed words to show (default: 10, or all in JSON)");
    settings_.declare(options);
    effort_.declare(options);
    return check;
  }

  Exit run() override {
    const std::array given = {!words_.empty(), !paths_.empty(), !players_.empty()};
    if (std::count(given.begin(), given.end(), true) != 1) {
      throw boggle::Error("check needs one of --word WORD, --path ROW,COL ... and --player FILE");
    }
    const boggle::Rules rules = settings_.load_rules(host());
    const boggle::Board board = board_.load(rules, settings_.words.language);
    const std::vector<boggle::Player> players = load_players(players_, board.language());
    boggle::Solver solver(settings_.words.load(host()), rules);
    return players.empty() ? rule_on_words(solver, board) : settle_game(solver, board, players);
  }

 private:
  static bindings::JsonWriter json(const boggle::Solver& solver) {
    return bindings::JsonWriter({solver.dictionary().marks_common()});
  }

  Exit rule_on_words(boggle::Solver& solver, const boggle::Board& board) const {
    const auto rulings = paths_.empty()
                             ? boggle::check_words(solver, board, words_, effort_.control)
                             : boggle::check_paths(solver, board, paths_);
    format_ == "json" ? print(json(solver).rulings(rulings, solver.rules()))
                      : print_rulings(rulings, solver.rules());
    std::vector<std::string> undecided;
    bool refused = false;
    for (const Ruling& ruling : rulings) {
      if (ruling.verdict == Verdict::undecided) undecided.push_back(ruling.entry);
      refused = refused || ruling.verdict != Verdict::ok;
    }
    return refused && undecided.empty() ? Exit::no : report_undecided(undecided);
  }

  Exit settle_game(boggle::Solver& solver, const boggle::Board& board,
                   const std::vector<boggle::Player>& players) const {
    auto game = boggle::judge_game(solver, board, players, effort_.control);
    auto& missed = game.missed.words;
    if (format_ == "text") {
      std::stable_partition(missed.begin(), missed.end(),
                            [](const auto& word) { return word.common; });
    }
    missed.resize(std::min(missed.size(), top_.value_or(format_ == "json" ? missed.size() : 10)));
    if (format_ == "json") {
      print(json(solver).game(game, solver.rules()));
    } else {
      print(draw_board(board));
      print_game(game, solver.rules());
    }
    return report_undecided(game.undecided);
  }

  BoardInput board_;
  std::vector<std::string> words_;
  std::vector<std::vector<boggle::Cell>> paths_;
  std::vector<std::string> players_;
  std::string format_ = "text";
  std::optional<std::size_t> top_;
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> check_command() { return std::make_unique<Check>(); }

}  // namespace cli
