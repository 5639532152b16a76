#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "files.hpp"
#include "layout.hpp"
#include "prove.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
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

void print_estimate(const ProofEstimate& estimate) {
  if (estimate.sampled == 0) return;
  print(fmt::format("{} core-hours (95% interval: {} to {}), estimated from {}\n",
                    in_hours(estimate.core_seconds), in_hours(estimate.low),
                    in_hours(estimate.high), counted(estimate.sampled, "random part")));
}

class ProveView : public ViewOf<commands::prove::Request> {
 public:
  ProveView()
      : ViewOf({"boggle prove --size 2x3", "boggle prove --template 'st?/[a|e]?n' --at-least 100",
                "boggle prove --size 2x3 --goal words --estimate"}) {}

  void run(const Arguments& /*operands*/, Context& context) override {
    context.control.cancel = &catch_interrupts();
    const auto [proof, estimate] = commands::prove::run(request_, context);
    if (estimate) return print_estimate(*estimate);
    print_scored(proof.boards);
    if (context.shortfall) return;
    tell(request_.shard
             ? say::shard_done(request_.shard->number, request_.shard->count)
             : say::proved(proof.boards.size(), fmt::format("{:.1f}", proof.core_seconds)));
  }

  // The time left is also told as soon as it is known, and then less and less often, for the sake
  // of logs.
  std::string status(const commands::Progress& progress) override {
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started_;
    const std::string percent = fmt::format("{:.1f}", 100 * progress.share.value_or(0));
    const Message status = progress.seconds_left
                               ? say::proof_time_left(percent, span_of(*progress.seconds_left))
                               : say::proof_progress(percent);
    const bool is_first = next_notice_ == first_notice;
    if (progress.seconds_left > 10 && taken.count() >= next_notice_ &&
        (is_first || !is_terminal(Channel::error))) {
      tell(is_first && request_.state.empty() ? say::proof_could_go_on(status) : status);
      next_notice_ = taken.count() + std::clamp(taken.count(), 30.0, 3600.0);
    }
    return status.text();
  }

 private:
  static constexpr double first_notice = 2;

  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  double next_notice_ = first_notice;
};

}  // namespace

std::unique_ptr<View> prove_view() { return std::make_unique<ProveView>(); }

}  // namespace boggle::cli
