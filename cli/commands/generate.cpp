
#include <chrono>
#include <utility>

#include "files.hpp"
#include "inputs.hpp"
#include "json/making.hpp"
#include "json/writer.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;

class Generate : public Command {
 public:
  Description describe() override {
    Description generate{
        "generate",
        "Make boards and puzzles, to order",
        {"boggle generate --dice big --count 5",
         "boggle generate --vocabulary common --min-words 100 --include planet --no-dead-tiles",
         "boggle generate --template '.??./????/????/.??.' --seed 2027-01-01 --format jsonl "
         "--tiles",
         "boggle generate --size 5x5 --clean --include planet comet --title Space --format html"}};
    bindings::Options& options = generate.options;
    options.choice("format", {"lines", "jsonl", "html"}, format_,
                   "Default: lines. jsonl has the answers; html is to print");
    options.text("title", "TEXT", sheets_.title, "For html");
    order_.declare(options);
    options.heading("Answers, for jsonl");
    solve_.declare(options);
    settings_.declare(options);
    effort_.declare(options);
    return generate;
  }

  Exit run() override {
    const boggle::Dictionary dictionary = settings_.words.load(host());
    const boggle::Rules rules = settings_.load_rules(host());
    if (format_ != "jsonl" && (solve_.wanted.tiles || solve_.wanted.all_paths ||
                               solve_.wanted.through || solve_.top || !solve_.sort.empty()))
      throw boggle::Error("--tiles, --all-paths, --through, --top and --sort need --format jsonl");
    const boggle::Order order =
        order_.load(host(), dictionary, rules, settings_.words.follows_newest_edition());
    if (format_ == "html") bindings::check_sheet_limits(order);
    boggle::Solver solver(dictionary, rules);
    const auto delivery = boggle::generate_puzzles(
        dictionary, rules, order, [&](const boggle::Puzzle& puzzle) { take(puzzle, solver); },
        effort_.control);
    print(lines_);
    if (!puzzles_.empty()) print_sheets(solver);
    if (delivery.complete && !lacks_answers_) return Exit::done;
    tell(bindings::shortfall_of(delivery, order) +
         (lacks_answers_ ? ", but not all their answers" : ""));
    return delivery.unmet.empty() ? Exit::timeout : Exit::no;
  }

 private:
  void take(const boggle::Puzzle& puzzle, boggle::Solver& solver) {
    if (format_ == "html") return puzzles_.push_back(puzzle);
    if (format_ == "lines") {
      lines_.append(puzzle.board.to_string()) += '\n';
    } else {
      boggle::Solution solution = solver.solve(puzzle.board, solve_.wanted, effort_.control);
      lacks_answers_ = lacks_answers_ || !solution.undecided.empty();
      const std::size_t word_count = solution.words.size();
      solve_.arrange(solution.words);
      lines_ = bindings::JsonWriter({solver.dictionary().marks_common(), print_if_long, true,
                                     solve_.wanted.all_paths},
                                    std::move(lines_))
                   .puzzle(puzzle, solution, word_count);
    }
    if (Clock::now() - printed_ < std::chrono::milliseconds(20)) return;
    print(lines_);
    lines_.clear();
    printed_ = Clock::now();
  }

  void print_sheets(boggle::Solver& solver) {
    const boggle::Sheets sheets = boggle::make_sheets(
        solver, puzzles_, sheets_, bindings::control_for_sheets(effort_.control));
    lacks_answers_ = sheets.puzzles < puzzles_.size();
    print(sheets.html);
  }

  std::string format_ = "lines";
  boggle::SheetOptions sheets_;
  bindings::OrderSettings order_;
  bindings::SolveSettings solve_;
  bindings::Settings settings_;
  Effort effort_;

  std::string lines_;
  Clock::time_point printed_ = Clock::now();
  std::vector<boggle::Puzzle> puzzles_;  // For the sheets.
  bool lacks_answers_ = false;
};

}  // namespace

std::unique_ptr<Command> generate_command() { return std::make_unique<Generate>(); }

}  // namespace cli
