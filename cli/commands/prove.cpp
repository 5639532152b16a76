#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "files.hpp"
#include "inputs.hpp"
#include "json/proving.hpp"
#include "layout.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

std::string span_of(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 100 * 60) return fmt::format("{:.0f} minutes", seconds / 60);
  if (seconds < 50 * 3600) return fmt::format("{:.1f} hours", seconds / 3600);
  return fmt::format("{:.0f} days", seconds / 86'400);
}

// Three digits, and never an exponent.
std::string in_hours(double seconds) {
  const double hours = seconds / 3600;
  int decimals = 0;
  for (double scaled = hours; scaled < 100 && decimals < 9; scaled *= 10) ++decimals;
  return fmt::format("{:.{}f}", hours, decimals);
}

// The time left is told as soon as it is known, and then less and less often, for the sake of logs.
class ProofReport {
 public:
  explicit ProofReport(bool has_state) : has_state_(has_state) {}

  void show(double share, std::optional<double> left) {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started_;
    const std::string text = fmt::format("{:.1f}% proved{}", 100 * share,
                                         left ? ", about " + span_of(*left) + " left" : "");
    const bool is_first = next_notice_ == first_notice;
    if (left > 10 && taken.count() >= next_notice_ && (is_first || !is_terminal(Channel::error))) {
      status_.emplace();
      tell(text + (is_first && !has_state_ ? "; with --state DIR, a stopped proof can go on" : ""));
      next_notice_ = taken.count() + std::clamp(taken.count(), 30.0, 3600.0);
    }
    status_->show(text);
  }

 private:
  static constexpr double first_notice = 2;

  bool has_state_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  double next_notice_ = first_notice;
  std::optional<StatusLine> status_{std::in_place};
};

class Prove : public Command {
 public:
  Description describe() override {
    Description prove{
        "prove",
        "List the best boards, with a proof that there are no others",
        {"boggle prove --size 2x3", "boggle prove --template 'st?/[a|e]?n' --at-least 100",
         "boggle prove --size 2x3 --goal words --estimate"}};
    proof_.declare(prove.options);
    prove.options.flag("estimate", estimates_, "Only time a random sample of the work");
    settings_.declare(prove.options);
    effort_.declare(prove.options);
    return prove;
  }

  Exit run() override {
    const boggle::Rules rules = settings_.load_rules(host());
    const boggle::Question question =
        proof_.load(host(), board_options(rules, settings_.words.language, {}));
    const boggle::Prover prover(settings_.words.load(host()), rules, question);
    effort_.control.cancel = &catch_interrupts();
    if (estimates_) return estimate(prover);

    boggle::ProofState state(prover, proof_.state, proof_.shard.value_or(boggle::Shard()), tell);
    const bool has_finished = work_on(state);
    if (has_finished && proof_.shard) {
      tell(fmt::format("shard {}/{} is done", proof_.shard->number, proof_.shard->count));
      return Exit::done;
    }
    const boggle::Proof proof = state.result();
    if (!proof_.shard) print_scored(proof.boards);
    if (!proof.complete) {
      tell(fmt::format("stopped with {:.1f}% proved, so the list is not complete{}",
                       std::min(100 * proof.share_done, 99.9),
                       proof_.state.empty() ? "" : "; the same command goes on from here"));
      return Exit::timeout;
    }
    tell(fmt::format("proved: {}, in {:.1f} core-seconds",
                     counted(std::ssize(proof.boards), "board"), proof.core_seconds));
    return Exit::done;
  }

 private:
  bool work_on(boggle::ProofState& state) const {
    ProofReport report(!proof_.state.empty());
    return state.run(effort_.control,
                     [&](double share, std::optional<double> left) { report.show(share, left); });
  }

  Exit estimate(const boggle::Prover& prover) const {
    const auto [seconds, low, high, sampled] = prover.estimate(effort_.control);
    if (sampled > 0) {
      print(fmt::format("{} core-hours (95% interval: {} to {}), estimated from {}\n",
                        in_hours(seconds), in_hours(low), in_hours(high),
                        counted(static_cast<std::int64_t>(sampled), "random part")));
    }
    if (!effort_.control.stopped()) return Exit::done;
    tell("stopped before the sample was finished; it lacks the slowest parts");
    return Exit::timeout;
  }

  bindings::ProofSettings proof_;
  bool estimates_ = false;
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> prove_command() { return std::make_unique<Prove>(); }

}  // namespace cli
