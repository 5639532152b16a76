#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <utility>

#include "base/ordered_jobs.hpp"
#include "board/board_reader.hpp"
#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/output.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

// A board this long has all the threads to itself. Otherwise each works on a block of its own.
constexpr std::size_t huge_line_bytes = 100'000;

// Some whole lines of input, and what came of them.
struct Block {
  std::size_t first_line = 0;
  std::string text;
  std::string answers{};
  std::optional<Unfinished> unfinished{};
};

class BlockScorer {
 public:
  BlockScorer(Scorer scorer, std::optional<Size> size, const StreamOptions& options)
      : scorer_(std::move(scorer)),
        reader_({.language = scorer_.dictionary().language(), .size = size}),
        options_(options) {}

  void score(Block& block) {
    count_ = 0;
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; !rest.empty() && !block.unfinished; ++line) {
      const std::string_view text = trimmed(take_until(rest, '\n'));
      if (text.empty()) continue;
      try {
        reader_.read(text, boards_[count_]);
      } catch (const Error& error) {
        answer(block);
        if (block.unfinished) return;
        throw error.at(options_.name, line);
      }
      const bool small = is_small(boards_[count_].size());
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
    std::array<Score, Search::batch_size> scores;
    auto undecided = scorer_.score({boards_.data(), count}, control, {scores.data(), count});
    for (std::size_t i = 0; i < count; ++i) {
      if (scores[i].undecided > 0) {
        block.unfinished = {lines_[i].number,
                            spellings_of(std::move(undecided), scorer_.words().lexicon)};
        return;
      }
      append(lines_[i].text, scores[i], block.answers);
    }
    if (!is_small(boards_[count - 1].size())) boards_[count - 1] = {};
  }

  static void append(std::string_view board, const Score& score, std::string& answers) {
    std::array<char, 48> numbers{'\t'};
    char* end = std::to_chars(&numbers[1], &numbers[22], score.points).ptr;
    *end++ = '\t';
    end = std::to_chars(end, end + 22, score.words).ptr;
    *end++ = '\n';
    answers.append(board);
    // A tab between tiles would read as the end of a column.
    if (board.find('\t') != std::string_view::npos) {
      std::replace(answers.end() - std::ssize(board), answers.end(), '\t', ' ');
    }
    answers.append(numbers.data(), static_cast<std::size_t>(end - numbers.data()));
  }

  Scorer scorer_;
  BoardReader reader_;
  const StreamOptions& options_;
  std::array<Board, Search::batch_size> boards_;
  std::array<Line, Search::batch_size> lines_{};
  std::size_t count_ = 0;
};

}  // namespace

std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options) {
  TextReader reader(input, options.name, options.on_notice);
  std::deque<BlockScorer> scorers;
  for (const unsigned threads = thread_count(options.control); scorers.size() < threads;) {
    scorers.emplace_back(Scorer(dictionary, rules), size, options);
  }
  OrderedJobs<Block> jobs({.threads = scorers.size(), .most_open = 4 * scorers.size()});
  // Otherwise an error could be stuck behind a thread that waits for input.
  reader.before_waiting([&] { return jobs.wait_for_earlier(); });
  bool after_huge = false;
  std::optional<Unfinished> unfinished;

  const auto take = [&]() -> std::optional<Block> {
    if (after_huge && !jobs.wait_for_earlier()) return std::nullopt;
    const std::string_view text = reader.next_block();
    after_huge = text.size() >= huge_line_bytes;
    if (text.empty()) return std::nullopt;
    return Block{reader.first_line(), std::string(text)};
  };
  const auto work = [&](std::size_t thread, Block& block) { scorers[thread].score(block); };
  const auto deliver = [&](Block& block) {
    write_and_flush(output, block.answers);
    unfinished = std::move(block.unfinished);
    return !unfinished;
  };
  jobs.run({take, work, deliver});
  return unfinished;
}

}  // namespace boggle
