#include <algorithm>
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

class Survey {
 public:
  Survey(const Dictionary& dictionary, const Rules& rules, std::size_t threads,
         const std::string& source, const StatisticsProgress& on_progress)
      : on_progress_(on_progress) {
    while (censuses.size() < threads) censuses.emplace_back(dictionary, rules, source);
  }

  void report(std::uint64_t boards, std::uint64_t bytes) {
    const std::lock_guard lock(mutex_);
    if (on_progress_) on_progress_(boards_ += boards, bytes_ += bytes);
  }

  Statistics statistics() {
    for (std::size_t i = 1; i < censuses.size(); ++i) censuses[0].merge(censuses[i]);
    return censuses[0].statistics();
  }

  std::deque<Census> censuses;  // By thread.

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
  Survey survey(dictionary, rules, thread_count(options.control), options.name, on_progress);
  std::deque<BoardLineReader> readers;
  for (const Census& census : survey.censuses)
    readers.emplace_back(census.scorer(), size, options.name);
  const auto count = [&](std::size_t thread, Block& block) {
    Census& census = survey.censuses[thread];
    bool goes_on = true;
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; goes_on && !rest.empty(); ++line) {
      if (!readers[thread].read(take_until(rest, '\n'), line, census.next(), block.notes).empty())
        goes_on = census.keep(line, options.control);
    }
    if (!goes_on || !census.flush(options.control)) block.unfinished = {block.first_line, {}};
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
  Survey survey(dictionary, rules, threads, {}, on_progress);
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
    Census& census = survey.censuses[thread];
    Draft draft;
    for (std::uint64_t roll = job.first; job.finished && roll < job.first + job.count; ++roll) {
      Random random(rolls.seed, roll);
      draft = source.start();
      source.fill(draft, random);
      census.next() = draft.board();
      job.finished = census.keep(roll, each);
    }
    job.finished = job.finished && census.flush(each);
    survey.report(job.count, 0);
  };
  OrderedJobs<Job>({.threads = threads, .most_open = 64 * threads})
      .run({take, work, [](const Job& job) { return job.finished; }});
  return survey.statistics();
}

}  // namespace boggle
