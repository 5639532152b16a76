#include <algorithm>
#include <array>
#include <deque>
#include <mutex>
#include <sstream>
#include <utility>

#include "base/ordered_jobs.hpp"
#include "make/generate/plan.hpp"
#include "stats/census.hpp"
#include "stream/board_lines.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

// One thread's census, and the boards that wait to be added to it.
class Counter {
 public:
  Counter(const Dictionary& dictionary, const Rules& rules) : census(dictionary, rules) {}

  // To be filled, and then kept or not.
  Board& next() { return boards_[waiting_]; }
  // Each returns false if the control has stopped the work.
  bool keep(std::uint64_t place, const Control& control) {
    places_[waiting_] = place;
    const bool small = is_small(boards_[waiting_++].size());
    return (small && waiting_ < boards_.size()) || flush(control);
  }
  bool flush(Control control) {
    const std::size_t count = std::exchange(waiting_, 0);
    if (count == 0) return true;
    Board& last = boards_[count - 1];
    if (area(last.size()) < huge_line_bytes) control.threads = 1;
    const bool finished = census.add({boards_.data(), count}, places_, control);
    if (!is_small(last.size())) last = {};
    return finished;
  }

  Census census;

 private:
  std::array<Board, Search::batch_size> boards_;
  std::array<std::uint64_t, Search::batch_size> places_{};
  std::size_t waiting_ = 0;
};

class Survey {
 public:
  Survey(const Dictionary& dictionary, const Rules& rules, std::size_t threads,
         const StatisticsProgress& on_progress)
      : on_progress_(on_progress) {
    while (counters.size() < threads) counters.emplace_back(dictionary, rules);
  }

  void report(std::uint64_t boards, std::uint64_t bytes) {
    const std::lock_guard lock(mutex_);
    if (on_progress_) on_progress_(boards_ += boards, bytes_ += bytes);
  }

  Statistics statistics() {
    for (std::size_t i = 1; i < counters.size(); ++i) counters[0].census.merge(counters[i].census);
    return counters[0].census.statistics();
  }

  std::deque<Counter> counters;  // By thread.

 private:
  const StatisticsProgress& on_progress_;
  std::mutex mutex_;
  std::uint64_t boards_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace

Statistics describe_boards(std::istream& input, const Dictionary& dictionary, const Rules& rules,
                           std::optional<Size> size, const StreamOptions& options,
                           const StatisticsProgress& on_progress) {
  Survey survey(dictionary, rules, thread_count(options.control), on_progress);
  std::deque<BoardLineReader> readers;
  for (const Counter& counter : survey.counters)
    readers.emplace_back(counter.census.scorer(), size, options.name);
  const auto count = [&](std::size_t thread, Block& block) {
    Counter& counter = survey.counters[thread];
    bool goes_on = true;
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; goes_on && !rest.empty(); ++line) {
      if (!readers[thread].read(take_until(rest, '\n'), line, counter.next(), block.notes).empty())
        goes_on = counter.keep(line, options.control);
    }
    if (!goes_on || !counter.flush(options.control)) block.unfinished = {block.first_line, {}};
    survey.report(block.notes.boards, block.text.size());
  };
  std::ostringstream no_answers;
  const auto unfinished =
      answer_lines(input, no_answers, dictionary.language(), options,
                   {readers.size(), [](std::string_view lines) { return lines.size(); }, count});
  Statistics statistics = survey.statistics();
  if (unfinished) statistics.complete = false;
  return statistics;
}

Statistics describe_rolls(const Dictionary& dictionary, const Rules& rules, const Rolls& rolls,
                          const Control& control, const StatisticsProgress& on_progress) {
  const Order order{.size = rolls.size, .dice = rolls.dice, .by_frequency = rolls.by_frequency};
  const TileSource source(dictionary, rules.q, rolls.size, dice_for(order, dictionary.language()));
  const std::uint64_t rolls_a_job = std::max<std::size_t>(1, (1 << 15) / area(source.size()));
  const auto threads = static_cast<std::size_t>(
      std::min<std::uint64_t>(thread_count(control), rolls.count / rolls_a_job + 1));
  Survey survey(dictionary, rules, threads, on_progress);
  Control each = control;
  each.threads = 1;

  struct Job {
    std::uint64_t first;
    std::uint64_t count;
    bool finished = true;
  };
  std::uint64_t taken = 0;
  const auto take = [&]() -> std::optional<Job> {
    const std::uint64_t count = std::min(rolls_a_job, rolls.count - taken);
    return count == 0 ? std::nullopt
                      : std::optional(Job{std::exchange(taken, taken + count), count});
  };
  const auto work = [&](std::size_t thread, Job& job) {
    Counter& counter = survey.counters[thread];
    Draft draft;
    for (std::uint64_t roll = job.first; job.finished && roll < job.first + job.count; ++roll) {
      Random random(rolls.seed, roll);
      draft = source.start();
      source.fill(draft, random);
      counter.next() = draft.board();
      job.finished = counter.keep(roll, each);
    }
    job.finished = job.finished && counter.flush(each);
    survey.report(job.count, 0);
  };
  OrderedJobs<Job>({.threads = threads, .most_open = 64 * threads})
      .run({take, work, [](const Job& job) { return job.finished; }});
  return survey.statistics();
}

}  // namespace boggle
