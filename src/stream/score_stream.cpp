#include <array>
#include <charconv>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <utility>

#include "board/board_reader.hpp"
#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/output.hpp"
#include "text/text_reader.hpp"
#include "threads.hpp"

namespace boggle {
namespace {

// A board this long has all the threads to itself. Otherwise each works on a block of its own.
constexpr std::size_t huge_line_bytes = 100'000;

// Some whole lines of input, and what came of them.
struct Block {
  std::size_t number = 0;
  std::size_t first_line = 0;
  std::string text;
  std::string answers;
  std::exception_ptr failure;
  std::optional<Unfinished> unfinished;
};

class BlockScorer {
 public:
  BlockScorer(Engine engine, std::optional<Size> size, const StreamOptions& options)
      : engine_(std::move(engine)),
        reader_({.language = engine_.dictionary().language(), .size = size}),
        options_(options) {}

  void score(Block& block) {
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; !rest.empty() && !block.unfinished; ++line) {
      const std::string_view text = trimmed(take_until(rest, '\n'));
      if (text.empty()) continue;
      try {
        reader_.read(text, boards_[count_]);
      } catch (const Error& error) {
        answer(block);
        if (block.unfinished) return;
        throw Error(error.cause(), options_.name, line);
      }
      const bool small = Maze::is_small(boards_[count_].size());
      lines_[count_++] = {text, line};
      if (count_ == boards_.size() || !small) answer(block);
    }
    answer(block);
  }

 private:
  struct Line {
    std::string_view text;
    std::size_t number;
  };

  void answer(Block& block) {
    const std::size_t count = std::exchange(count_, 0);
    if (count == 0) return;
    if (options_.control.stopped()) {
      block.unfinished = {lines_[0].number, {}};
      return;
    }
    Control control = options_.control;
    if (lines_[count - 1].text.size() < huge_line_bytes) control.threads = 1;
    std::array<Score, Engine::batch_size> scores;
    auto undecided = engine_.score({boards_.data(), count}, control, {scores.data(), count});
    for (std::size_t i = 0; i < count; ++i) {
      if (scores[i].undecided > 0) {
        block.unfinished = {lines_[i].number,
                            spellings_of(std::move(undecided), engine_.words().lexicon)};
        return;
      }
      append(lines_[i].text, scores[i], block.answers);
    }
    if (!Maze::is_small(boards_[count - 1].size())) boards_[count - 1] = {};
  }

  static void append(std::string_view board, const Score& score, std::string& answers) {
    std::array<char, 48> numbers{'\t'};
    char* end = std::to_chars(&numbers[1], &numbers[22], score.points).ptr;
    *end++ = '\t';
    end = std::to_chars(end, end + 22, score.words).ptr;
    *end++ = '\n';
    answers.append(board).append(numbers.data(), static_cast<std::size_t>(end - numbers.data()));
  }

  Engine engine_;
  BoardReader reader_;
  const StreamOptions& options_;
  std::array<Board, Engine::batch_size> boards_;
  std::array<Line, Engine::batch_size> lines_{};
  std::size_t count_ = 0;
};

// Hands blocks to the threads, and writes their answers in the order of the input.
class Conveyor {
 public:
  Conveyor(std::istream& input, std::ostream& output, const StreamOptions& options)
      : reader_(input, options.name, options.on_notice),
        output_(output),
        most_ahead_(std::size_t{4} * thread_count(options.control)) {
    // Otherwise an error could be stuck behind a thread that waits for input.
    reader_.before_waiting([this] { return wait_until_ahead_by(0); });
  }

  std::optional<Block> take() {
    const std::lock_guard reading(reader_mutex_);
    if (drained_ || !wait_until_ahead_by(after_huge_ ? 0 : most_ahead_)) return std::nullopt;
    Block block;
    try {
      block.text = reader_.next_block();
      block.first_line = reader_.first_line();
    } catch (...) {
      block.failure = std::current_exception();
    }
    drained_ = block.text.empty();
    after_huge_ = block.text.size() >= huge_line_bytes;
    block.number = taken_++;
    return block;
  }

  void finish(Block block) {
    const std::lock_guard lock(mutex_);
    try {
      block.text = std::string();
      waiting_.emplace(block.number, std::move(block));
      while (!halted_ && !waiting_.empty() && waiting_.begin()->first == written_) {
        Block next = std::move(waiting_.extract(waiting_.begin()).mapped());
        write_and_flush(output_, next.answers);
        if (next.failure) std::rethrow_exception(next.failure);
        unfinished_ = std::move(next.unfinished);
        halted_ = unfinished_.has_value();
        ++written_;
      }
    } catch (...) {
      halted_ = true;
      progress_.notify_all();
      throw;
    }
    progress_.notify_all();
  }

  std::optional<Unfinished> unfinished() const { return unfinished_; }

 private:
  // Returns whether to go on.
  bool wait_until_ahead_by(std::size_t blocks) {
    std::unique_lock lock(mutex_);
    progress_.wait(lock, [&] { return halted_ || taken_ - written_ <= blocks; });
    return !halted_;
  }

  std::mutex reader_mutex_;  // Guards the next four.
  TextReader reader_;
  std::size_t taken_ = 0;
  bool drained_ = false;
  bool after_huge_ = false;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable progress_;
  std::ostream& output_;
  std::size_t most_ahead_;
  std::map<std::size_t, Block> waiting_;
  std::size_t written_ = 0;
  bool halted_ = false;
  std::optional<Unfinished> unfinished_;
};

}  // namespace

std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options) {
  Conveyor conveyor(input, output, options);
  run_on_threads(thread_count(options.control), [&](std::size_t) {
    BlockScorer scorer(Engine(dictionary, rules), size, options);
    while (auto block = conveyor.take()) {
      try {
        scorer.score(*block);
      } catch (...) {
        block->failure = std::current_exception();
      }
      conveyor.finish(std::move(*block));
    }
  });
  return conveyor.unfinished();
}

}  // namespace boggle
