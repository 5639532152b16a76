#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "files.hpp"

#include "check.hpp"
#include "layout.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

std::string explain(const Ruling& ruling, const Rules& rules) {
  std::string text = reason_for(ruling, rules);
  if (ruling.verdict != Verdict::ok) return text;
  text = fmt::format("{:<14}", text);
  return text + " " + cells_of(ruling.path);
}

void print_rulings(const std::vector<Ruling>& rulings, const Rules& rules, TextDeadline& deadline) {
  int width = 0;
  for (const Ruling& ruling : rulings) {
    width = std::max(width, std::min(25, display_width(printable(ruling.entry))));
  }
  std::string out;
  for (const Ruling& ruling : rulings) {
    if (deadline.has_passed()) break;
    const Style style = ruling.verdict == Verdict::ok ? Style::green : Style::red;
    out += fmt::format("  {}  {}\n", Snippet(printable(ruling.entry)).padded(width),
                       styled(explain(ruling, rules), style));
  }
  print(out);
}

std::string outcome_of(const GameResult& game) {
  if (game.winners.empty()) return "No winner yet: an undecided word could change the result";
  std::vector<std::string> winners;
  for (const std::size_t i : game.winners) winners.push_back(printable(game.players[i].name));
  return fmt::format("{}: {}, with {}", winners.size() == 1 ? "Winner" : "Tie",
                     fmt::join(winners, " and "),
                     counted(game.players[game.winners[0]].points, "point"));
}

void print_game(const GameResult& game, const Rules& rules, TextDeadline& deadline) {
  for (const PlayerResult& player : game.players) {
    const std::string heading = printable(player.name) + ": " + counted(player.points, "point");
    print("\n" + styled(heading, Style::bold) + "\n");
    print_rulings(player.rulings, rules, deadline);
  }
  if (!game.missed.words.empty())
    print("\n" + styled("Best words that everyone missed", Style::bold) + "\n");
  std::vector<Panel> missed;
  for (const Word& word : game.missed.words) {
    missed.push_back({Snippet(fmt::format("{} ({})", word.text, word.points))});
  }
  print_side_by_side(missed);

  print("\n" + styled(outcome_of(game), Style::bold) + "\n");
}

class CheckView : public ViewOf<commands::check::Request> {
 public:
  CheckView()
      : ViewOf({"boggle check pers/latg/sine/ters --word plates strange",
                "boggle check pers/latg/sine/ters --path 1,1 2,2 2,3",
                "boggle check pers/latg/sine/ters --player north.txt South=scrap.txt"}) {}

  void declare(Fields& fields) override {
    request_.declare(fields);
    fields.choice("format", {"text", "json"}, format_, "Default: text");
  }

  void run(const Arguments& operands, Context& context) override {
    take_board(operands, request_.board, context);
    if (format_ == "json") return print_json(commands::check::run(request_, context));
    // The common ones among the missed words come first, so they are cut here.
    const std::size_t top = std::exchange(request_.top, std::nullopt).value_or(10);
    auto [engine, board, rulings, game] = commands::check::run(request_, context);
    TextDeadline deadline(context);
    if (!game) return print_rulings(rulings, engine.rules(), deadline);
    std::vector<Word>& missed = game->missed.words;
    std::stable_partition(missed.begin(), missed.end(),
                          [](const Word& word) { return word.common; });
    missed.resize(std::min(missed.size(), top));
    print(draw_board(board));
    print_game(*game, engine.rules(), deadline);
  }

 private:
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<View> check_view() { return std::make_unique<CheckView>(); }

}  // namespace boggle::cli
