#include <algorithm>
#include <atomic>
#include <deque>
#include <unordered_set>

#include "boggle/make.hpp"
#include "make/board_maker.hpp"
#include "text/strings.hpp"
#include "threads.hpp"

namespace boggle {
namespace {

// Board number i is made from its own random stream, so it does not matter which thread makes it.
struct Job {
  Random random;
  std::int64_t work_left = Inspector::most_work;
  std::optional<Board> board{};
  std::string shortfall{};
};

// What can be seen to be impossible without any search, or empty.
std::string contradiction_in(const Plan& plan) {
  const Order& order = plan.order;
  if (order.words.max && order.words.min > *order.words.max)
    return "the minimum of words is above the maximum";
  if (order.points.max && order.points.min > *order.points.max)
    return "the minimum of points is above the maximum";
  if (order.words.min > static_cast<std::int64_t>(plan.dictionary.size())) {
    return concat("no board has at least ", order.words.min, " words: the list has only ",
                  plan.dictionary.size());
  }
  if (order.min_longest > words_of(plan.dictionary).trie.longest) {
    return concat("no board has a longest word of ", order.min_longest,
                  " letters: the list has none so long");
  }
  return {};
}

void run(std::vector<Job>& jobs, std::deque<BoardMaker>& makers) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  run_on_threads(std::min(makers.size(), jobs.size()), [&](std::size_t thread) {
    for (std::size_t i = 0; !failed && (i = next++) < jobs.size();) {
      Job& job = jobs[i];
      job.board = makers[thread].make(job.random, job.work_left);
      if (job.board) continue;
      failed = true;
      if (job.work_left <= 0) job.shortfall = makers[thread].shortfall();
    }
  });
}

}  // namespace

Delivery generate(const Dictionary& dictionary, const Rules& rules, const Order& order,
                  const std::function<void(const Board&)>& on_board, const Control& control) {
  const Plan plan(dictionary, rules, order);
  Delivery delivery{0, contradiction_in(plan)};
  if (!delivery.unmet.empty()) return delivery;

  Control each = control;
  each.threads = 1;
  std::deque<BoardMaker> makers;
  while (makers.size() < std::min<std::uint64_t>(thread_count(control), order.count))
    makers.emplace_back(plan, each);

  std::unordered_set<std::uint64_t> delivered;
  const std::size_t most_at_once = std::max<std::size_t>(1, (1 << 16) / area(plan.supply.size()));
  while (delivery.count < order.count) {
    // Small rounds at first, so that the first boards come soon.
    const std::uint64_t round = std::max<std::uint64_t>(
        makers.size(), std::min<std::uint64_t>(delivery.count, most_at_once));
    std::vector<Job> jobs;
    for (std::uint64_t i = delivery.count; i < order.count && jobs.size() < round; ++i) {
      jobs.push_back({Random(order.seed, i)});
    }
    run(jobs, makers);
    for (Job& job : jobs) {
      while (job.board && !delivered.insert(fingerprint_of(*job.board)).second) {
        job.work_left -= 20'000;
        job.board = makers[0].make(job.random, job.work_left);
        if (job.work_left <= 0) {
          job.shortfall =
              concat("found only ", counted(delivered.size(), "different board"), " for the order");
        }
      }
      if (!job.board) return {delivery.count, job.shortfall};
      on_board(*job.board);
      ++delivery.count;
    }
  }
  return delivery;
}

}  // namespace boggle
