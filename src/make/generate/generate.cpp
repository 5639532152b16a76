#include <algorithm>
#include <deque>
#include <unordered_set>

#include "base/ordered_jobs.hpp"
#include "boggle/make.hpp"
#include "make/generate/board_maker.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

// Board number i is made from its own random stream, so it does not matter which thread makes it.
struct Attempt {
  Random random;
  std::int64_t work_left = Inspector::most_work;
  std::optional<Board> board{};
  std::string shortfall{};
};

using Batch = std::vector<Attempt>;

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
  if (order.min_longest > WordSet::of(plan.dictionary).trie.longest) {
    return concat("no board has a longest word of ", order.min_longest,
                  " letters: the list has none so long");
  }
  return {};
}

}  // namespace

bool Order::depends_on(const Dictionary& dictionary) const {
  const bool has_dice = dice || Dice::usual(size.value_or(Size{4, 4}), dictionary.language());
  return !has_dice || words.min > 0 || words.max || points.min > 0 || points.max ||
         min_longest > 0 || no_dead_tiles || dictionary.is_clean();
}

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

  OrderedJobs<Batch> jobs(
      {.threads = makers.size(), .most_open = 4 * makers.size(), .caller_delivers = true});
  std::uint64_t taken = 0;
  const std::size_t largest_batch = std::max<std::size_t>(1, (1 << 13) / area(plan.source.size()));
  const auto take = [&]() -> std::optional<Batch> {
    // Small batches at first, so that the first boards come soon and all threads get some.
    const auto size = std::clamp<std::uint64_t>(taken / (16 * makers.size()), 1, largest_batch);
    Batch batch;
    while (taken < order.count && batch.size() < size)
      batch.push_back({Random(order.seed, taken++)});
    return batch.empty() ? std::nullopt : std::optional(std::move(batch));
  };
  const auto work = [&](std::size_t thread, Batch& batch) {
    for (Attempt& attempt : batch) {
      if (jobs.halted()) return;
      attempt.board = makers[thread].make(attempt.random, attempt.work_left);
      if (attempt.board) continue;
      if (attempt.work_left <= 0) attempt.shortfall = makers[thread].shortfall();
      return;
    }
  };
  std::unordered_set<std::uint64_t> delivered;
  const auto deliver = [&](Batch& batch) {
    for (auto& [random, work_left, board, shortfall] : batch) {
      while (board && !delivered.insert(fingerprint_of(*board)).second) {
        work_left -= 20'000;
        board = makers[0].make(random, work_left);
        if (work_left <= 0) {
          shortfall =
              concat("found only ", counted(delivered.size(), "different board"), " for the order");
        }
      }
      if (!board) {
        delivery.unmet = shortfall;
        return false;
      }
      on_board(*board);
      ++delivery.count;
    }
    return true;
  };
  if (order.count > 0) jobs.run({take, work, deliver});
  return delivery;
}

}  // namespace boggle
