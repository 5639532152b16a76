#include <algorithm>
#include <atomic>
#include <bit>
#include <map>
#include <mutex>
#include <utility>

#include "boggle/make.hpp"
#include "make/annealer.hpp"
#include "text/strings.hpp"
#include "threads.hpp"

namespace boggle {
namespace {

Draft starting_draft(const Supply& supply, const Quest& quest) {
  Draft draft = supply.blank();
  if (!quest.board_template) return draft;
  const Board& given = *quest.board_template;
  if (given.language() != draft.board.language())
    throw Error("the template and the dictionary differ in language");
  if (given.size() != supply.size()) {
    throw Error(concat("the size is given as ", to_string(supply.size()), ", but the template is ",
                       to_string(given.size())));
  }
  for (std::size_t cell = 0; cell < area(given.size()); ++cell) {
    const Tile& tile = tiles_of(given)[cell];
    if (tile == wildcard_tile) continue;
    const Tile same = tile_for(text_of(tile, given), draft.board);
    if (supply.set(draft, cell, same)) continue;
    // A hole needs no die, unless one has a blocker to show there.
    if (tile != hole_tile) {
      throw Error(concat("the dice cannot show the template: none is left for ",
                         in_quotes(given.tile(cell_at(cell, given.size())))));
    }
    draft[cell] = hole_tile;
  }
  return draft;
}

// Runs are numbered, and each has its own random stream. They are counted in that order, whatever
// order they end in, so the threads do not change where the search stops or what it has found.
class Campaign {
 public:
  Campaign(const Quest& quest, std::size_t cells)
      : quest_(quest), cells_(static_cast<std::int64_t>(cells)) {}

  void work(Annealer& annealer, const Control& control) {
    do {
      const std::uint64_t number = next_run_++;
      Run run{Leaderboard(quest_.top, quest_.goal)};
      annealer.begin(Random(quest_.seed, number), length_of_run(number), run.best);
      std::uint64_t reported = 0;
      for (std::int64_t next_look = 0; !reaches_target(run.best) && annealer.step();) {
        if (annealer.work() < next_look) continue;
        next_look = annealer.work() + 1'000'000;
        if (over_ || control.stopped()) break;
        report(run.best,
               annealer.boards_scored() - std::exchange(reported, annealer.boards_scored()));
      }
      run.work = annealer.work();
      count(number, std::move(run));
    } while (!over_ && !control.stopped());
  }

  std::vector<ScoredBoard> result() const { return best_.boards(); }

 private:
  struct Run {
    Leaderboard best;
    std::int64_t work = 0;
  };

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

  void count(std::uint64_t number, Run run) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(number, std::move(run));
    for (; !over_ && !waiting_.empty() && waiting_.begin()->first == counted_; ++counted_) {
      const Run next = std::move(waiting_.extract(waiting_.begin()).mapped());
      if (next.best.best_value() > best_.best_value()) agreeing_runs_ = 0;
      if (next.best.best_value() >= best_.best_value()) ++agreeing_runs_;
      best_.merge(next.best);
      work_ += next.work;
      over_ = reaches_target(best_) || (!quest_.persist && has_done_enough());
    }
  }

  // Enough runs have ended on the same best, or about half a minute's work is done. A target
  // earns much more patience.
  bool has_done_enough() const {
    const std::int64_t agreement = std::max<std::int64_t>(10, cells_) * (quest_.target ? 3 : 1);
    return agreeing_runs_ >= agreement || work_ >= (quest_.target ? 1'200 : 30) * 1'000'000'000LL;
  }

  const Quest& quest_;
  std::int64_t cells_;
  std::atomic<std::uint64_t> next_run_ = 0;
  std::atomic<bool> over_ = false;

  std::mutex mutex_;  // Guards the rest.
  std::map<std::uint64_t, Run> waiting_;
  std::uint64_t counted_ = 0;
  Leaderboard best_{quest_.top, quest_.goal};
  std::int64_t agreeing_runs_ = 0;
  std::int64_t work_ = 0;
  Leaderboard shown_{1, quest_.goal};
  std::uint64_t boards_ = 0;
};

}  // namespace

std::vector<ScoredBoard> optimize(const Dictionary& dictionary, const Rules& rules,
                                  const Quest& quest, const Control& control) {
  if (quest.top == 0) return {};
  const auto size = quest.size || !quest.board_template ? quest.size : quest.board_template->size();
  const Supply supply(dictionary, size, quest.dice);
  const Draft start = starting_draft(supply, quest);
  Control each = control;
  each.threads = 1;
  Campaign campaign(quest, area(supply.size()));
  run_on_threads(thread_count(control), [&](std::size_t) {
    Annealer annealer(Engine(dictionary, rules), supply, start, each);
    campaign.work(annealer, control);
  });
  return campaign.result();
}

}  // namespace boggle
