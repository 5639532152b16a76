#include <algorithm>
#include <deque>
#include <utility>

#include "base/hash.hpp"
#include "base/ordered_jobs.hpp"
#include "boggle/make.hpp"
#include "make/generate/board_maker.hpp"
#include "make/generate/board_set.hpp"
#include "make/generate/contradictions.hpp"
#include "make/generate/shapes.hpp"
#include "make/generate/spread.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

enum class Failure : std::uint8_t { none, planting, conditions, hopeless, no_new_board };

// Board number i is made from its own random stream, so it does not matter which thread makes it.
struct Attempt {
  Random random;
  std::int64_t work_left;
  std::optional<Puzzle> puzzle{};
  Failure failure = Failure::none;
  std::optional<Message> shortfall{};
};

using Attempts = std::vector<Attempt>;

// Makes the boards of an order in turn. Where one plan fails, another can go on.
class Series {
 public:
  Series(const std::function<void(const Puzzle&)>& on_puzzle, const Control& control)
      : on_puzzle_(on_puzzle), control_(control) {}

  Failure go_on(const Plan& plan) {
    const Order& order = plan.order;
    const Control each = on_one_thread(control_);
    std::deque<BoardMaker> makers;
    while (makers.size() < std::min<std::uint64_t>(thread_count(control_), order.count))
      makers.emplace_back(plan, each);

    OrderedJobs<Attempts> jobs(
        {.threads = makers.size(), .most_open = 4 * makers.size(), .caller_delivers = true});
    std::uint64_t taken = delivery.count;
    const std::size_t largest_batch =
        std::max<std::size_t>(1, (1 << 13) / area(plan.source.size()));
    const auto take = [&]() -> std::optional<Attempts> {
      // Small batches at first, so that the first boards come soon and all threads get some.
      const auto size = std::clamp<std::uint64_t>(taken / (16 * makers.size()), 1, largest_batch);
      Attempts batch;
      batch.reserve(static_cast<std::size_t>(size));
      while (taken < order.count && batch.size() < size)
        batch.push_back({Random(order.seed, taken++), makers[0].allowance()});
      return batch.empty() ? std::nullopt : std::optional(std::move(batch));
    };
    const auto work = [&](std::size_t thread, Attempts& batch) {
      for (Attempt& attempt : batch) {
        if (jobs.halted() || !make(attempt, makers[thread])) return;
      }
    };
    failure_ = Failure::none;
    delivery.reason.reset();
    const auto deliver_all = [&](Attempts& batch) {
      return std::all_of(batch.begin(), batch.end(), [&](Attempt& attempt) {
        return deliver(attempt, makers[0], order.repeats);
      });
    };
    if (order.count > 0) jobs.run({take, work, deliver_all});
    delivery.complete = delivery.count == order.count;
    return failure_;
  }

  Delivery delivery;

 private:
  static bool make(Attempt& attempt, BoardMaker& maker) {
    attempt.puzzle = maker.make(attempt.random, attempt.work_left);
    if (attempt.puzzle || attempt.work_left > 0) return attempt.puzzle.has_value();
    attempt.failure = maker.was_hopeless()  ? Failure::hopeless
                      : maker.could_plant() ? Failure::conditions
                                            : Failure::planting;
    attempt.shortfall = maker.shortfall();
    return false;
  }

  bool deliver(Attempt& attempt, BoardMaker& maker, bool may_repeat) {
    auto& [random, work_left, puzzle, failure, shortfall] = attempt;
    while (puzzle && !may_repeat && !delivered_.insert(puzzle->board)) {
      work_left -= 20'000;
      puzzle = maker.make(random, work_left);
      if (work_left > 0) continue;
      failure = Failure::no_new_board;
      shortfall = say::only_so_many_boards(delivered_.size());
    }
    if (!puzzle) {
      failure_ = failure;
      delivery.reason = shortfall;
      return false;
    }
    on_puzzle_(*puzzle);
    ++delivery.count;
    return true;
  }

  const std::function<void(const Puzzle&)>& on_puzzle_;
  const Control& control_;
  BoardSet delivered_;
  Failure failure_ = Failure::none;
};

bool may_leave_dice(const Plan& plan) { return plan.source.has_dice() && !plan.order.dice; }

void leave_dice(std::optional<Plan>& plan, const Message& why) {
  const Plan old = *plan;
  notify(old.order.on_notice, say::left_dice(why));
  plan.emplace(old.dictionary, old.rules, old.order, std::nullopt).method = Method::thorough;
}

void tell_of_nested_words(const Puzzle& puzzle, const NoticeHandler& on_notice) {
  for (const PlantedWord& word : puzzle.planted) {
    for (const PlantedWord& other : puzzle.planted) {
      const auto is_on_other = [&](Cell cell) {
        return std::count(other.path.begin(), other.path.end(), cell) > 0;
      };
      if (other.path != word.path && other.path.size() >= word.path.size() &&
          (other.path.size() > word.path.size() || &other < &word) &&
          std::all_of(word.path.begin(), word.path.end(), is_on_other))
        notify(on_notice, say::hidden_within(word.text, other.text));
    }
  }
}

Delivery fill_order(const Dictionary& dictionary, const Rules& rules, const Order& order,
                    const std::function<void(const Puzzle&)>& on_puzzle, const Control& control) {
  std::optional<Plan> plan(std::in_place, dictionary, rules, order,
                           dice_for(order, dictionary.language()));
  if (const auto words = may_leave_dice(*plan) ? beyond_the_dice(*plan) : std::nullopt)
    leave_dice(plan, say::dice_cannot_show(name_of_dice(*plan), *words));
  if (auto reason = contradiction_in(*plan, on_one_thread(control)))
    return {.reason = std::move(reason)};
  if (!plan->spread.empty()) return spread_words(*plan, on_puzzle, control);

  Series series(on_puzzle, control);
  Failure failure = series.go_on(*plan);
  const bool is_worth_more =
      failure == Failure::planting ||
      (failure == Failure::conditions && order.no_dead_tiles && !is_small(plan->source.size()));
  if (is_worth_more && plan->method == Method::simple) {
    plan->method = Method::thorough;
    failure = series.go_on(*plan);
  }
  if (failure == Failure::planting && may_leave_dice(*plan)) {
    leave_dice(plan, say::dice_could_not_plant(name_of_dice(*plan)));
    failure = series.go_on(*plan);
  }
  if (failure == Failure::conditions && !plan->planted.empty() && !rules.straight &&
      !plan->is_cover() && (order.avoid || dictionary.is_clean())) {
    const std::optional<Message> reason = series.delivery.reason;
    plan->is_wary = true;
    // If it fails too, the longer search says better how near it came.
    if (series.go_on(*plan) != Failure::none) series.delivery.reason = reason;
  }
  return series.delivery;
}

}  // namespace

bool Order::depends_on(const Dictionary& dictionary) const {
  if (asks_for_cover(*this)) return needs_score(*this) || no_dead_tiles || dictionary.is_clean();
  const std::optional<Dice> rolled = dice_for(*this, dictionary.language());
  if (!rolled || needs_score(*this) || no_dead_tiles || dictionary.is_clean()) return true;
  const Rules rules;
  return !dice && !include.empty() && beyond_the_dice(Plan(dictionary, rules, *this, rolled));
}

std::uint64_t seed_from_text(std::string_view text) { return hash_of(text); }

Delivery generate_puzzles(const Dictionary& dictionary, const Rules& rules, const Order& order,
                          const std::function<void(const Puzzle&)>& on_puzzle,
                          const Control& control) {
  bool is_first = true;
  const auto take = [&](const Puzzle& puzzle) {
    if (std::exchange(is_first, false) || !order.spread.empty())
      tell_of_nested_words(puzzle, order.on_notice);
    on_puzzle(puzzle);
  };
  Delivery delivery =
      fill_order(dictionary, rules, shaped_by_its_words(order, rules, dictionary.language()),
                 rules.straight ? take : on_puzzle, control);
  if (delivery.reason) delivery.unmet = delivery.reason->text();
  return delivery;
}

Delivery generate(const Dictionary& dictionary, const Rules& rules, const Order& order,
                  const std::function<void(const Board&)>& on_board, const Control& control) {
  return generate_puzzles(
      dictionary, rules, order, [&](const Puzzle& puzzle) { on_board(puzzle.board); }, control);
}

}  // namespace boggle
