#include <algorithm>
#include <bit>
#include <deque>
#include <mutex>
#include <utility>

#include "base/ordered_jobs.hpp"
#include "boggle/make.hpp"
#include "make/generate/contradictions.hpp"
#include "make/optimize/annealer.hpp"
#include "make/optimize/exhaustive.hpp"
#include "text/catalogue.hpp"

namespace boggle {

using namespace detail;

namespace {

// Runs are numbered, and each has its own random stream. They are counted in that order, whatever
// order they end in, so the threads do not change where the search stops or what it has found.
class Runs {
 public:
  Runs(const Quest& quest, std::size_t cells, const Control& control)
      : quest_(quest),
        cells_(static_cast<std::int64_t>(cells)),
        control_(control),
        jobs_({.threads = thread_count(control)}) {}

  // An annealer for each thread.
  std::vector<ScoredBoard> search(std::deque<Annealer>& annealers) {
    std::uint64_t taken = 0;
    jobs_.run({.take = [&]() -> std::optional<Run> {
                 if (taken > 0 && control_.stopped()) return std::nullopt;
                 return Run{taken++, Leaderboard(quest_.top, quest_.goal)};
               },
               .work = [&](std::size_t thread, Run& run) { anneal(annealers[thread], run); },
               .deliver = [&](const Run& run) { return count(run); }});
    return best_.boards();
  }

 private:
  struct Run {
    std::uint64_t number;
    Leaderboard best;
    std::int64_t work = 0;
  };

  void anneal(Annealer& annealer, Run& run) {
    annealer.begin(Random(quest_.seed, run.number), length_of_run(run.number), run.best);
    std::uint64_t reported = 0;
    for (std::int64_t next_look = 0; !reaches_target(run.best) && annealer.step();) {
      if (annealer.work() < next_look) continue;
      next_look = annealer.work() + 1'000'000;
      if (jobs_.halted() || control_.stopped()) break;
      report(run.best,
             annealer.boards_scored() - std::exchange(reported, annealer.boards_scored()));
    }
    run.work = annealer.work();
  }

  // 1, 1, 2, 1, 1, 2, 4, ...: Luby's sequence, which is near the best when the right length is
  // not known.
  static std::int64_t length_of_run(std::uint64_t number) {
    ++number;
    while (!std::has_single_bit(number + 1)) number -= std::bit_floor(number) - 1;
    return static_cast<std::int64_t>(number + 1) / 2;
  }

  bool reaches_target(const Leaderboard& best) const {
    return quest_.target && best.best_value() >= *quest_.target;
  }

  void report(const Leaderboard& best, std::uint64_t boards) {
    if (!quest_.on_progress || best.empty()) return;
    const std::lock_guard lock(mutex_);
    shown_.offer(best.best().board, best.best().score);
    quest_.on_progress(shown_.best(), boards_ += boards);
  }

  // Returns whether to go on.
  bool count(const Run& run) {
    if (run.best.best_value() > best_.best_value()) agreeing_runs_ = 0;
    if (run.best.best_value() >= best_.best_value()) ++agreeing_runs_;
    best_.merge(run.best);
    work_ += run.work;
    return !reaches_target(best_) && (quest_.persist || !has_done_enough());
  }

  // Enough runs have ended on the same best, or about half a minute's work is done. A target
  // earns much more patience.
  bool has_done_enough() const {
    const std::int64_t agreement = std::max<std::int64_t>(10, cells_) * (quest_.target ? 3 : 1);
    return agreeing_runs_ >= agreement || work_ >= (quest_.target ? 1'200 : 30) * 1'000'000'000LL;
  }

  const Quest& quest_;
  std::int64_t cells_;
  const Control& control_;
  OrderedJobs<Run> jobs_;

  Leaderboard best_{quest_.top, quest_.goal};
  std::int64_t agreeing_runs_ = 0;
  std::int64_t work_ = 0;

  std::mutex mutex_;  // Guards what progress shows.
  Leaderboard shown_{1, quest_.goal};
  std::uint64_t boards_ = 0;
};

// Nothing if the control stops it. Throws Error if it finds no room for them.
std::optional<Draft> draft_with_its_words(const Plan& plan, std::uint64_t seed,
                                          const Control& control) {
  if (plan.planted.empty()) return plan.source.start();
  if (const auto reason = contradiction_in(plan, control)) throw Error(*reason);
  const RequiredWords required(plan, control);
  Random random(seed);
  for (int tries = 0; tries < 50; ++tries) {
    if (auto draft = required.plant_all(random); draft || control.stopped()) return draft;
  }
  throw Error(say::could_not_plant(
      plan.planted.size() == 1 ? say::quoted(plan.planted[0].text) : say::all_included_words(),
      name_of_board(plan)));
}

}  // namespace

std::vector<ScoredBoard> optimize(const Dictionary& dictionary, const Rules& rules,
                                  const Quest& quest, const Control& control) {
  if (quest.top == 0) return {};
  const Order order{.size = quest.size,
                    .dice = quest.dice,
                    .include = quest.include,
                    .board_template = quest.board_template};
  const Plan plan(dictionary, rules, order, quest.dice);
  const Control each = on_one_thread(control);
  Scorer scorer(dictionary, rules);
  const std::optional<Draft> holding = draft_with_its_words(plan, quest.seed, each);
  if (!holding) return {};
  if (auto best = best_of_all_fillings(scorer, plan, quest, each)) return std::move(*best);
  Control all = control;
  all.threads = thread_count(control);
  const Estimator estimator(scorer, plan.source.start().board());
  std::deque<Annealer> annealers;
  while (annealers.size() < all.threads) {
    annealers.emplace_back(Scorer(dictionary, rules), estimator, plan, *holding, each);
  }
  return Runs(quest, area(plan.source.size()), all).search(annealers);
}

}  // namespace boggle
