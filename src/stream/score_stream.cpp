#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <utility>

#include "base/ordered_jobs.hpp"
#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/board_lines.hpp"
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
  LineNotes notes{};
};

class BlockScorer {
 public:
  BlockScorer(Scorer scorer, std::optional<Size> size, const StreamOptions& options)
      : scorer_(std::move(scorer)),
        reader_(scorer_.dictionary().language(), size, options.name),
        options_(options) {}

  void score(Block& block) {
    count_ = 0;
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; !rest.empty() && !block.unfinished; ++line) {
      std::string_view text;
      try {
        text = reader_.read(take_until(rest, '\n'), line, boards_[count_], block.notes);
      } catch (const Error&) {
        answer(block);
        if (block.unfinished) return;
        throw;
      }
      if (text.empty()) continue;
      const bool small = is_small(boards_[count_].size());
      lines_[count_++] = {text, line};
      if (count_ == boards_.size() || !small) answer(block);
    }
    answer(block);
  }

 private:
  struct Given {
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
    // A tab between tiles would read as the end of a column. A comment or a chat's prefix could
    // hold anything.
    const auto is_unusual = [](char c) { return c < ' ' || c > '~'; };
    if (std::count_if(board.begin(), board.end(), is_unusual) > 0) {
      std::string text(board);
      std::replace(text.begin(), text.end(), '\t', ' ');
      answers.replace(answers.size() - board.size(), board.size(), printable(text));
    }
    answers.append(numbers.data(), static_cast<std::size_t>(end - numbers.data()));
  }

  Scorer scorer_;
  BoardLineReader reader_;
  const StreamOptions& options_;
  std::array<Board, Search::batch_size> boards_;
  std::array<Given, Search::batch_size> lines_{};
  std::size_t count_ = 0;
};

}  // namespace

std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options) {
  TextReader reader(input, options.name, dictionary.language(), options.on_notice);
  std::deque<BlockScorer> scorers;
  for (const unsigned threads = thread_count(options.control); scorers.size() < threads;) {
    scorers.emplace_back(Scorer(dictionary, rules), size, options);
  }
  OrderedJobs<Block> jobs({.threads = scorers.size(), .most_open = 4 * scorers.size()});
  // Otherwise an error could be stuck behind a thread that waits for input.
  reader.before_waiting([&] { return jobs.wait_for_earlier(); });
  LineNotes notes;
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
    notes.add(block.notes, options);
    write_and_flush(output, block.answers);
    unfinished = std::move(block.unfinished);
    return !unfinished;
  };
  jobs.run({take, work, deliver});
  if (!unfinished && !size) notes.tell_if_one_board(options);
  return unfinished;
}

}  // namespace boggle
