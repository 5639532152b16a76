#pragma once

#include <chrono>

#include "common/boards.hpp"
#include "common/json.hpp"

namespace boggle::commands::optimize {

struct Request {
  static constexpr std::string_view summary = "Search for the highest-scoring boards";

  Shape shape;
  Chance chance;
  Quest quest;  // Less what the other fields hold.
  std::optional<std::chrono::nanoseconds> time;

  void declare(Fields& fields) {
    shape.declare(fields, size_of_dice);
    chance.declare(fields, "Only boards that these dice can show");
    fields.choice("goal", {"points", "words"}, quest.goal, "Default: points");
    fields.repeated("include", types::words, quest.include, "Only boards that hold these words");
    fields.number("top", quest.top, "How many boards (default 1)", 1, 100'000);
    fields.number("target", quest.target, "Stop on reaching this many points or words");
    fields.add("time", types::seconds, time,
               "Search for this long (default: until more seems useless)");
  }
};

struct Result {
  std::vector<ScoredBoard> boards;

  void write(Json& json) const { json.value(boards); }
};

inline Message best_found(const Score& score, Goal goal) {
  return say::best_found(goal == Goal::words ? say::words(score.words) : say::points(score.points));
}

inline Result run(const Request& request, Context& context) {
  using Clock = std::chrono::steady_clock;
  Quest quest = request.quest;
  quest.dice = request.chance.load_dice(context);
  quest.persist = request.time.has_value();
  request.shape.give_to(quest, context);
  quest.seed = request.chance.seed_or_draw(context);
  Control control = context.control;
  if (request.time)
    control.deadline =
        std::min(Clock::now() + *request.time, control.deadline.value_or(Clock::time_point::max()));
  quest.on_progress = [&](const ScoredBoard& best, std::uint64_t boards) {
    Progress progress{.boards = boards, .best = &best};
    if (control.deadline)
      progress.seconds_left =
          std::chrono::duration<double>(*control.deadline - Clock::now()).count();
    context.report(progress);
  };
  Result result{
      boggle::optimize(context.game().dictionary(), context.game().rules(), quest, control)};
  if (result.boards.empty()) {
    context.fall_short(Outcome::stopped, say::no_board_scored());
    return result;
  }

  // A user who cancels the search has had what they asked for.
  const Score& best = result.boards[0].score;
  const bool timed_out = Control{.deadline = context.control.deadline}.stopped();
  const Message found = best_found(best, quest.goal);
  if (quest.target && value_of(best, quest.goal) < *quest.target) {
    const Message missed = say::missed_target(found, *quest.target);
    context.fall_short(timed_out ? Outcome::stopped : Outcome::no,
                       timed_out ? say::timed_out(missed) : missed);
  } else if (timed_out && !quest.target) {
    context.fall_short(Outcome::stopped, say::timed_out(found));
  }
  return result;
}

}  // namespace boggle::commands::optimize
