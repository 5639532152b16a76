#include "boggle/stats.hpp"

#include <algorithm>

#include "make/generate/plan.hpp"
#include "stats/census.hpp"
#include "stream/crew.hpp"

namespace boggle {

using namespace detail;

namespace {

// run(task) has the crew go through the boards.
Statistics survey(const Crew& crew, const Dictionary& dictionary, const Rules& rules,
                  const StatisticsProgress& on_progress,
                  const std::function<std::optional<Unfinished>(const Task&)>& run) {
  std::vector<Census> censuses;
  while (censuses.size() < crew.size()) censuses.emplace_back(WordSet::of(dictionary));
  const auto work = [&](Worker& worker, Block& /*block*/) {
    Census& census = censuses[worker.thread()];
    worker.score([&](const Origin& origin, const Board& board,
                     const Score& score) { census.add(board, score, origin.number); },
                 census.counts());
  };
  std::uint64_t boards = 0;
  std::uint64_t bytes = 0;
  const auto report = [&](const Block& block) {
    if (on_progress) on_progress(boards += block.notes.boards, bytes += block.text.size());
  };
  const bool is_complete = !run({work, report});
  for (std::size_t i = 1; i < censuses.size(); ++i) censuses[0].merge(censuses[i]);
  Statistics statistics = censuses[0].statistics(Prices(rules));
  statistics.complete = is_complete;
  return statistics;
}

}  // namespace

Statistics describe_boards(std::istream& input, const Dictionary& dictionary, const Rules& rules,
                           std::optional<Size> size, const StreamOptions& options,
                           const StatisticsProgress& on_progress) {
  Crew crew(thread_count(options.control), dictionary, rules, size, options);
  return survey(crew, dictionary, rules, on_progress,
                [&](const Task& task) { return crew.do_lines(input, task); });
}

Statistics describe_boards(std::span<const GivenBoard> boards, const Dictionary& dictionary,
                           const Rules& rules, std::optional<Size> size,
                           const StreamOptions& options, const StatisticsProgress& on_progress) {
  Crew crew(thread_count(options.control, boards.size()), dictionary, rules, size, options);
  return survey(crew, dictionary, rules, on_progress,
                [&](const Task& task) { return crew.do_items(boards, Crew::Items::lines, task); });
}

Statistics describe_rolls(const Dictionary& dictionary, const Rules& rules, const Rolls& rolls,
                          const Control& control, const StatisticsProgress& on_progress) {
  const Order order{.size = rolls.size, .dice = rolls.dice, .by_frequency = rolls.by_frequency};
  const TileSource source(dictionary, rules.q_tile(), rolls.size,
                          dice_for(order, dictionary.language()));
  const auto open = [&](Worker& /*worker*/, std::uint64_t next, std::uint64_t end) {
    return [&, next, end, draft = Draft()](Origin& roll, Board& board) mutable {
      if (next == end) return false;
      roll.number = next++;
      Random random(rolls.seed, roll.number);
      draft = source.start();
      source.fill(draft, random, control);  // If that stops it, it stops the scoring too.
      board = draft.board();
      return true;
    };
  };
  const std::uint64_t length = std::max<std::size_t>(1, (1 << 15) / area(source.size()));
  const StreamOptions options{.control = on_one_thread(control)};
  Crew crew(thread_count(control, rolls.count / length + 1), dictionary, rules, {}, options);
  return survey(crew, dictionary, rules, on_progress,
                [&](const Task& task) { return crew.do_numbers(rolls.count, length, open, task); });
}

}  // namespace boggle
