#include <fmt/format.h>

#include <chrono>

#include "files.hpp"
#include "layout.hpp"
#include "optimize.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

using Clock = std::chrono::steady_clock;

class OptimizeView : public ViewOf<commands::optimize::Request> {
 public:
  OptimizeView()
      : ViewOf({"boggle optimize --size 3x3 --top 5",
                "boggle optimize --template 'q???/????/????/???.' --goal words --time 2"}) {}

  void run(const Arguments& /*operands*/, Context& context) override {
    context.control.cancel = &catch_interrupts();
    started_ = Clock::now();
    const std::vector<ScoredBoard> best = commands::optimize::run(request_, context).boards;
    print_scored(best);
    if (!context.shortfall)
      tell(commands::optimize::best_found(best[0].score, request_.quest.goal));
  }

  std::string status(const commands::Progress& progress) override {
    const double seconds = std::chrono::duration<double>(Clock::now() - started_).count();
    const std::string time = progress.seconds_left
                                 ? fmt::format("{:.0f} s left", *progress.seconds_left)
                                 : fmt::format("{:.0f} s, Ctrl-C stops", seconds);
    const auto& [board, score] = *progress.best;
    return fmt::format("best found {} points, {} words | {:.0f} boards/s | {} | {}", score.points,
                       score.words, static_cast<double>(progress.boards) / seconds, time,
                       board.to_string());
  }

 private:
  Clock::time_point started_;
};

}  // namespace

std::unique_ptr<View> optimize_view() { return std::make_unique<OptimizeView>(); }

}  // namespace boggle::cli
