#include <fmt/format.h>

#include <chrono>

#include "files.hpp"
#include "inputs.hpp"
#include "json/making.hpp"
#include "layout.hpp"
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
    quest_.declare(optimize.options);
    settings_.declare(optimize.options);
    effort_.declare(optimize.options);
    return optimize;
  }

  Exit run() override {
    const auto best = search();
    print_scored(best);
    if (best.empty()) {
      tell("stopped before any board was scored");
      return Exit::timeout;
    }

    const bool missed = quest_.misses_target(best[0].score);
    const bool timed_out = effort_.control.stopped() && (missed || !quest_.target);
    tell((timed_out ? "timeout; " : "") + quest_.outcome(best[0].score));
    if (timed_out) return Exit::timeout;
    return missed ? Exit::no : Exit::done;
  }

 private:
  std::vector<boggle::ScoredBoard> search() const {
    const boggle::Dictionary dictionary = settings_.words.load(host());
    const boggle::Rules rules = settings_.load_rules(host());
    const std::atomic<bool>& interrupted = catch_interrupts();
    boggle::Quest quest = quest_.load(host(), board_options(rules, dictionary.language(), {}));
    boggle::Control control = quest_.limited(effort_.control);
    control.cancel = &interrupted;

    StatusLine status;
    const auto started = Clock::now();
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

  bindings::QuestSettings quest_;
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> optimize_command() { return std::make_unique<Optimize>(); }

}  // namespace cli
