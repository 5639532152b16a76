#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "files.hpp"
#include "inputs.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;

double seconds(Clock::duration span) { return std::chrono::duration<double>(span).count(); }

class Optimize : public Command {
 public:
  Description describe() override {
    Description optimize{
        "optimize",
        "Search for the highest-scoring boards",
        {"boggle optimize --size 3x3 --top 5",
         "boggle optimize --template 'q???/????/????/???.' --goal words --time 2"}};
    bindings::Options& options = optimize.options;
    dice_.declare(options, "Only boards that these dice can show");
    options.text("template", "BOARD", template_, "Its letters, holes and bonuses stay; ? is free");
    options.choice("goal", {"points", "words"}, goal_, "Default: points");
    options.number("top", top_, "How many boards (default 1)", 1, 100'000);
    options.number("target", target_, "Stop on reaching this; exit status 1 if it is missed");
    options.value("time", "SECONDS", "Search for this long (default: until runs agree)",
                  [this](const std::string& text) { time_ = bindings::parse_seconds(text); });
    settings_.declare(options);
    effort_.declare(options);
    return optimize;
  }

  Exit run() override {
    const auto best = search();
    std::string lines;
    for (const auto& [board, score] : best) {
      lines += fmt::format("{}\t{}\t{}\n", board.to_string(), score.points, score.words);
    }
    print(lines);
    if (best.empty()) {
      tell("stopped before any board was scored");
      return Exit::timeout;
    }

    const boggle::Score& score = best[0].score;
    const auto value = goal_ == "words" ? static_cast<std::int64_t>(score.words) : score.points;
    const bool missed = target_ && value < *target_;
    const bool timed_out = effort_.control.stopped() && (missed || !target_);
    tell(fmt::format("{}best found: {} {}{}", timed_out ? "timeout; " : "", value, goal_,
                     missed ? fmt::format(", short of the target of {}", *target_) : ""));
    if (timed_out) return Exit::timeout;
    return missed ? Exit::no : Exit::done;
  }

 private:
  std::vector<boggle::ScoredBoard> search() const {
    const boggle::Dictionary dictionary = settings_.words.load(host());
    const boggle::Rules rules = settings_.load_rules(host());
    boggle::Quest quest{.goal = goal_ == "words" ? boggle::Goal::words : boggle::Goal::points,
                        .size = dice_.size,
                        .dice = dice_.load(host(), dictionary.language()),
                        .top = top_,
                        .target = target_,
                        .persist = time_.has_value()};
    if (!template_.empty()) {
      quest.board_template =
          boggle::Board::parse(template_, board_options(rules, dictionary.language(), dice_.size));
    }
    boggle::Control control = effort_.control;
    control.cancel = &catch_interrupts();
    quest.seed = dice_.seed_or_draw(host());

    StatusLine status;
    const auto started = Clock::now();
    if (time_) {
      control.deadline =
          std::min(started + *time_, control.deadline.value_or(Clock::time_point::max()));
    }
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
    return boggle::optimize(dictionary, rules, quest, control);
  }

  bindings::DiceSettings dice_;
  std::string template_;
  std::string goal_ = "points";
  std::size_t top_ = 1;
  std::optional<std::int64_t> target_;
  std::optional<std::chrono::nanoseconds> time_;
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> optimize_command() { return std::make_unique<Optimize>(); }

}  // namespace cli
