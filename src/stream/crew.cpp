#include "stream/crew.hpp"

#include <algorithm>
#include <utility>

#include "base/big_vector.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle::detail {

Crew::Crew(std::size_t threads, const Dictionary& dictionary, const Rules& rules,
           std::optional<Size> size, const StreamOptions& options)
    : language_(dictionary.language()), options_(options) {
  while (workers_.size() < threads)
    workers_.emplace_back(workers_.size(), Scorer(dictionary, rules), size, options.control,
                          locate_);
}

std::optional<Unfinished> Crew::do_lines(std::istream& input, const Task& task,
                                         BlockSize block_size) {
  locate_ = [this](const Message& message, std::uint64_t line) {
    return message.at(options_.name, static_cast<std::size_t>(line));
  };
  TextReader reader(input, options_.name, language_, options_.on_notice);
  OrderedJobs<Block> jobs({.threads = size(), .most_open = 4 * size()});
  // Otherwise an error could be stuck behind a thread that waits for input.
  reader.before_waiting([&] { return jobs.wait_for_earlier(); });
  std::string_view unread;
  std::size_t next_line = 0;
  bool may_be_huge = false;  // Then no other block is begun beside it.

  const auto take = [&]() -> std::optional<Block> {
    if (may_be_huge && !jobs.wait_for_earlier()) return std::nullopt;
    if (unread.empty()) {
      unread = reader.next_block();
      next_line = reader.first_line();
    }
    if (unread.empty()) return std::nullopt;
    const std::string_view lines = unread.substr(0, block_size(unread));
    Block block{next_line};
    reserve_big(block.text, lines.size());
    block.text = lines;
    unread.remove_prefix(lines.size());
    if (!unread.empty())
      next_line += static_cast<std::size_t>(std::count(lines.begin(), lines.end(), '\n'));
    may_be_huge = lines.size() >= huge_board_tiles;
    return block;
  };
  const auto open = [](Worker& worker, const Block& block) {
    return [&worker, rest = std::string_view(block.text), number = block.first](
               Origin& line, Board& board) mutable {
      while (!rest.empty()) {
        line = {number++, take_until(rest, '\n')};
        if (worker.read_line(line, line.number == 1, board)) return true;
      }
      return false;
    };
  };
  return run(jobs, take, open, task);
}

std::optional<Unfinished> Crew::do_items(std::span<const GivenBoard> items, Items kind,
                                         const Task& task) {
  locate_ = [this](const Message& message, std::uint64_t index) {
    return message.at(concat(options_.name, "[", options_.first_index + index, "]"),
                      message.line());
  };
  const auto read_item = [this, items, kind](Worker& worker, Origin& item, Board& board) {
    const GivenBoard& given = items[static_cast<std::size_t>(item.number)];
    if (const auto* const parsed = std::get_if<const Board*>(&given)) {
      board = **parsed;
      return true;
    }
    // The lines of a file often come with their ends.
    std::string_view text = std::get<std::string_view>(given);
    while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);
    item.text = text;
    if (kind == Items::lines && text.find('\n') == std::string_view::npos)
      return worker.read_line(item, options_.first_index + item.number == 0, board);
    worker.read_board(item, board);
    return true;
  };
  const auto open = [&](Worker& worker, std::uint64_t next, std::uint64_t end) {
    return [read_item, &worker, next, end](Origin& item, Board& board) mutable {
      while (next < end) {
        item.number = next++;
        if (read_item(worker, item, board)) return true;
      }
      return false;
    };
  };
  return do_numbers(items.size(), std::clamp<std::size_t>(items.size() / (4 * size()), 1, 4096),
                    open, task);
}

std::optional<Unfinished> Crew::do_numbers(std::uint64_t count, std::uint64_t block_length,
                                           const Open& open, const Task& task) {
  const auto end_of = [&](std::uint64_t first) {
    return first + std::min(block_length, count - first);
  };
  std::uint64_t taken = 0;
  const auto take = [&]() -> std::optional<Block> {
    if (taken == count) return std::nullopt;
    return Block{std::exchange(taken, end_of(taken))};
  };
  const auto open_block = [&](Worker& worker, const Block& block) {
    return open(worker, block.first, end_of(block.first));
  };
  OrderedJobs<Block> jobs({.threads = size(), .most_open = 64 * size()});
  return run(jobs, take, open_block, task);
}

std::optional<Unfinished> Crew::run(OrderedJobs<Block>& jobs,
                                    const std::function<std::optional<Block>()>& take,
                                    const std::function<Worker::Read(Worker&, const Block&)>& open,
                                    const Task& task) {
  Notes notes;
  std::optional<Unfinished> unfinished;
  const auto work = [&](std::size_t thread, Block& block) {
    Worker& worker = workers_[thread];
    worker.begin(block, open(worker, block));
    task.work(worker, block);
  };
  const auto deliver = [&](Block& block) {
    notes.add(block.notes, options_);
    task.deliver(block);
    unfinished = std::move(block.unfinished);
    return !unfinished;
  };
  jobs.run({take, work, deliver});
  if (!unfinished) notes.tell_if_one_board(options_);
  return unfinished;
}

}  // namespace boggle::detail
