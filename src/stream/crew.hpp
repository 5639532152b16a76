#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <istream>
#include <optional>
#include <span>

#include "base/ordered_jobs.hpp"
#include "stream/worker.hpp"

namespace boggle::detail {

// What becomes of each block of an input.
struct Task {
  // Has the worker score or solve it.
  std::function<void(Worker&, Block&)> work;
  // In the order of the input, by one thread at a time.
  std::function<void(const Block&)> deliver = [](const Block& /*block*/) {};
};

// Cuts an input into blocks, for a worker on each thread.
class Crew {
 public:
  // How much of these whole lines should be one block.
  using BlockSize = std::size_t (*)(std::string_view lines);
  // Gives the Read of the boards from `first` up to `end`.
  using Open = std::function<Worker::Read(Worker&, std::uint64_t first, std::uint64_t end)>;
  // Whether an item of one line may also be blank, a comment or a heading.
  enum class Items : std::uint8_t { boards, lines };

  Crew(std::size_t threads, const Dictionary& dictionary, const Rules& rules,
       std::optional<Size> size, const StreamOptions& options);

  std::size_t size() const { return workers_.size(); }

  // Each returns where the Control stopped it, if it did.
  std::optional<Unfinished> do_lines(
      std::istream& input, const Task& task,
      BlockSize block_size = [](std::string_view lines) { return lines.size(); });
  // A board's number is its index.
  std::optional<Unfinished> do_items(std::span<const GivenBoard> items, Items kind,
                                     const Task& task);
  std::optional<Unfinished> do_numbers(std::uint64_t count, std::uint64_t block_length,
                                       const Open& open, const Task& task);

 private:
  std::optional<Unfinished> run(OrderedJobs<Block>& jobs,
                                const std::function<std::optional<Block>()>& take,
                                const std::function<Worker::Read(Worker&, const Block&)>& open,
                                const Task& task);

  Language language_;
  const StreamOptions& options_;
  Worker::Locate locate_ = [](const Message& message, std::uint64_t /*number*/) { return message; };
  std::deque<Worker> workers_;
};

}  // namespace boggle::detail
