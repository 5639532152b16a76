#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "files.hpp"
#include "json.hpp"
#include "layout.hpp"
#include "setup.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using boggle::Ruling;
using boggle::Verdict;

std::string explain(const Ruling& ruling, const boggle::Rules& rules) {
  switch (ruling.verdict) {
    case Verdict::too_short:
      return "too short: a word needs " + counted(rules.min_length, "letter");
    case Verdict::not_in_dictionary:
      return "not in the dictionary";
    case Verdict::not_on_board:
      return "not on the board";
    case Verdict::reuses_tile:
      return "reuses a tile";
    case Verdict::undecided:
      return "undecided: the time ran out";
    case Verdict::repeated:
      return "repeated: it counts once";
    case Verdict::shared:
      return "shared with another player, so struck";
    case Verdict::ok:
      break;
  }
  std::string text = fmt::format("ok, {:<10}", counted(ruling.points, "point"));
  for (const auto [row, column] : ruling.path) text += fmt::format(" {},{}", row + 1, column + 1);
  return text;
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

  std::vector<std::string> winners;
  for (const std::size_t i : game.winners)
    winners.push_back(boggle::printable(game.players[i].name));
  const std::string result = fmt::format("{}: {}, with {}", winners.size() == 1 ? "Winner" : "Tie",
                                         fmt::join(winners, " and "),
                                         counted(game.players[game.winners[0]].points, "point"));
  print("\n" + styled(result, Style::bold) + "\n");
}

std::vector<boggle::Player> load_players(const Arguments& arguments) {
  std::vector<boggle::Player> players;
  for (const std::string& given : arguments.players) {
    const std::size_t equals = given.find('=');
    if (equals == 0 || equals == std::string::npos || equals + 1 == given.size()) {
      throw boggle::Error(fmt::format("expected NAME=FILE, but found \"{}\"", given), "--player");
    }
    const std::string name = given.substr(0, equals);
    if (std::any_of(players.begin(), players.end(),
                    [&](const auto& p) { return p.name == name; })) {
      throw boggle::Error(fmt::format("two players are called \"{}\"", name), "--player");
    }
    InputFile file(given.substr(equals + 1));
    players.push_back(boggle::Player::read(name, file.stream(), file.name(), tell));
  }
  return players;
}

void add_undecided(const std::vector<Ruling>& rulings, std::vector<std::string>& undecided) {
  for (const Ruling& ruling : rulings) {
    if (ruling.verdict == Verdict::undecided) undecided.push_back(ruling.entry);
  }
}

}  // namespace

Exit run_check(const Arguments& arguments) {
  if (arguments.words.empty() == arguments.players.empty()) {
    throw boggle::Error("check needs either --word WORD or --player NAME=FILE");
  }
  const boggle::Board board = load_board(arguments);
  const std::vector<boggle::Player> players = load_players(arguments);
  boggle::Solver solver(load_dictionary(arguments), rules_of(arguments));
  const bool json = arguments.format == "json";
  std::vector<std::string> undecided;
  bool refused = false;

  if (players.empty()) {
    const auto rulings = boggle::check_words(solver, board, arguments.words, control_of(arguments));
    json ? print(JsonWriter().rulings(rulings)) : print_rulings(rulings, solver.rules());
    add_undecided(rulings, undecided);
    refused = std::any_of(rulings.begin(), rulings.end(),
                          [](const Ruling& ruling) { return ruling.verdict != Verdict::ok; });
  } else {
    auto game = boggle::judge_game(solver, board, players, control_of(arguments));
    auto& missed = game.missed.words;
    missed.resize(std::min(missed.size(), arguments.top.value_or(json ? missed.size() : 10)));
    if (!json) print(draw_board(board));
    json ? print(JsonWriter().game(game, uses_builtin(arguments)))
         : print_game(game, solver.rules());
    for (const auto& player : game.players) add_undecided(player.rulings, undecided);
    undecided.insert(undecided.end(), game.missed.undecided.begin(), game.missed.undecided.end());
  }
  if (undecided.empty()) return refused ? Exit::no : Exit::done;
  tell_undecided("", undecided);
  return Exit::timeout;
}

}  // namespace cli
