// The generate and optimize commands.

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <random>
#include <utility>

#include "files.hpp"
#include "setup.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;

std::atomic<bool> interrupted = false;

// A second Ctrl-C ends the program at once.
void on_interrupt(int /*signal*/) {
  interrupted = true;
  std::signal(SIGINT, SIG_DFL);
}

std::uint64_t seed_of(const Arguments& arguments) {
  if (arguments.seed) return *arguments.seed;
  const std::uint64_t seed = std::random_device()();
  tell(fmt::format("using --seed {}", seed));
  return seed;
}

std::optional<boggle::Dice> load_dice(const Arguments& arguments) {
  const std::string& given = arguments.dice;
  if (given.empty()) return std::nullopt;
  const auto names = boggle::Dice::names();
  std::error_code ignored;
  const bool is_file = given == "-" || given.find_first_of("/.") != std::string::npos ||
                       std::filesystem::exists(given, ignored);
  if (!is_file || std::find(names.begin(), names.end(), given) != names.end()) {
    return boggle::Dice::named(given, arguments.language);
  }
  InputFile file(given);
  return boggle::Dice::read(file.stream(), file.name(), arguments.language);
}

std::optional<boggle::Dictionary> load_avoided(const Arguments& arguments) {
  if (arguments.avoid.empty()) return std::nullopt;
  boggle::DictionaryBuilder builder({arguments.language, true, tell});
  for (const std::string& path : arguments.avoid) {
    InputFile list(path);
    builder.add(list.stream(), list.name());
  }
  return builder.build();
}

std::vector<boggle::ScoredBoard> search(const Arguments& arguments) {
  const boggle::Dictionary dictionary = load_dictionary(arguments);
  boggle::Quest quest{
      .goal = arguments.goal == "words" ? boggle::Goal::words : boggle::Goal::points,
      .size = arguments.size,
      .dice = load_dice(arguments),
      .top = arguments.top.value_or(1),
      .target = arguments.target,
      .persist = arguments.time.has_value()};
  if (!arguments.board_template.empty()) {
    quest.board_template =
        boggle::Board::parse(arguments.board_template, {arguments.language, arguments.size, tell});
  }
  std::signal(SIGINT, on_interrupt);
  quest.seed = seed_of(arguments);

  StatusLine status;
  const auto started = Clock::now();
  boggle::Control control = control_of(arguments);
  control.cancel = &interrupted;
  if (arguments.time) {
    control.deadline =
        std::min(started + *arguments.time, arguments.deadline.value_or(Clock::time_point::max()));
  }
  const auto seconds = [](auto span) { return std::chrono::duration<double>(span).count(); };
  quest.on_progress = [&](const boggle::ScoredBoard& best, std::uint64_t boards) {
    if (!status.is_due()) return;
    const auto now = Clock::now();
    const std::string time = control.deadline
                                 ? fmt::format("{:.0f} s left", seconds(*control.deadline - now))
                                 : fmt::format("{:.0f} s, Ctrl-C stops", seconds(now - started));
    status.show(fmt::format("best found {} points, {} words | {:.0f} boards/s | {} | {}",
                            best.score.points, best.score.words,
                            static_cast<double>(boards) / seconds(now - started), time,
                            best.board.to_string()));
  };
  return boggle::optimize(dictionary, rules_of(arguments), quest, control);
}

}  // namespace

Exit run_generate(const Arguments& arguments) {
  const boggle::Dictionary dictionary = load_dictionary(arguments);
  boggle::Order order = arguments.order;
  order.size = arguments.size;
  order.dice = load_dice(arguments);
  order.avoid = load_avoided(arguments);
  order.seed = seed_of(arguments);
  for (const std::string& word : order.include) {
    if (!dictionary.contains(word))
      tell(fmt::format("\"{}\" is not in the word list, so it will not score", word));
  }

  std::string lines;
  auto printed = Clock::now();
  const auto on_board = [&](const boggle::Board& board) {
    lines += board.to_string() + '\n';
    if (Clock::now() - printed < std::chrono::milliseconds(20)) return;
    print(std::exchange(lines, {}));
    printed = Clock::now();
  };
  const auto delivery =
      boggle::generate(dictionary, rules_of(arguments), order, on_board, control_of(arguments));
  print(lines);
  if (delivery.count == order.count) return Exit::done;
  tell(fmt::format("{}; made {} of {}", delivery.unmet.empty() ? "timeout" : delivery.unmet,
                   delivery.count, order.count));
  return delivery.unmet.empty() ? Exit::timeout : Exit::no;
}

Exit run_optimize(const Arguments& arguments) {
  const auto best = search(arguments);
  std::string lines;
  for (const auto& [board, score] : best)
    lines += fmt::format("{}\t{}\t{}\n", board.to_string(), score.points, score.words);
  print(lines);
  if (best.empty()) {
    tell("stopped before any board was scored");
    return Exit::timeout;
  }

  const auto value = arguments.goal == "words" ? static_cast<std::int64_t>(best[0].score.words)
                                               : best[0].score.points;
  const bool missed = arguments.target && value < *arguments.target;
  const bool timed_out = control_of(arguments).stopped() && (missed || !arguments.target);
  tell(fmt::format("{}best found: {} {}{}", timed_out ? "timeout; " : "", value, arguments.goal,
                   missed ? fmt::format(", short of the target of {}", *arguments.target) : ""));
  if (timed_out) return Exit::timeout;
  return missed ? Exit::no : Exit::done;
}

}  // namespace cli
