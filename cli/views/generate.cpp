
#include <chrono>

#include "files.hpp"

#include "generate.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

using Clock = std::chrono::steady_clock;

class GenerateView : public ViewOf<commands::generate::Request> {
 public:
  GenerateView()
      : ViewOf(
            {"boggle generate --dice big --count 5",
             "boggle generate --vocabulary common --min-words 100 --include planet --no-dead-tiles",
             "boggle generate --template '.??./????/????/.??.' --seed 2027-01-01 --format jsonl "
             "--tiles",
             "boggle generate --size 5x5 --clean --include planet comet --title Space --format "
             "html"}) {}

  void run(const Arguments& /*operands*/, Context& context) override {
    commands::Json lines({}, true);
    lines.spill = print_if_long;
    Clock::time_point printed = Clock::now();
    const auto take = [&](const Puzzle& puzzle, const std::optional<commands::Answers>& answers) {
      if (answers) {
        lines << [&] { commands::generate::write_puzzle(lines, puzzle, answers); };
      } else {
        lines.text.append(puzzle.board.to_string()) += '\n';
      }
      if (Clock::now() - printed < std::chrono::milliseconds(20)) return;
      print(lines.text);
      lines.text.clear();
      printed = Clock::now();
    };
    const auto result = commands::generate::run(request_, context, take);
    print(result.html.value_or(lines.text));
  }
};

}  // namespace

std::unique_ptr<View> generate_view() { return std::make_unique<GenerateView>(); }

}  // namespace boggle::cli
