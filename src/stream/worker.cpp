#include "stream/worker.hpp"

#include <algorithm>
#include <utility>

#include "base/threads.hpp"
#include "board/board_forms.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

constexpr std::size_t most_spare_paths = 4096;

// For a line that is no board. "#ab/cde" is a board with a slip in it.
bool is_comment(std::string_view line) {
  return start_of_comment(line) == 0 ||
         (line.starts_with('#') && line.find('/') == std::string_view::npos);
}

bool is_heading(std::string_view line) {
  line = line.substr(line.starts_with('"') ? 1 : 0);
  return (line.starts_with("board") || line.starts_with("Board")) &&
         (line.size() == 5 || line.find("oints") != std::string_view::npos);
}

BoardOptions noting_options(const Scorer& scorer, std::optional<Size> size,
                            const MessageHandler& note) {
  BoardOptions options = scorer.rules().board_options(scorer.dictionary().language());
  options.size = size;
  options.on_notice = note;
  return options;
}

}  // namespace

Worker::Worker(std::size_t thread, Scorer scorer, std::optional<Size> size, const Control& control,
               const Locate& locate)
    : thread_(thread),
      scorer_(std::move(scorer)),
      control_(control),
      locate_(locate),
      reader_(noting_options(scorer_, size, {[this](const Message& notice) { note(notice); }})),
      batcher_(control) {}

void Worker::begin(Block& block, Read read) {
  block_ = &block;
  square_ = {};
  read_ = std::move(read);
}

void Worker::read_board(const Origin& given, Board& board) {
  number_ = given.number;
  try {
    reader_.read(given.text, board);
  } catch (const Error& error) {
    fail(error, given);
  }
}

bool Worker::read_line(Origin& line, bool is_first, Board& board) {
  const std::string_view text = line.text = without_totals(trimmed(line.text));
  number_ = line.number;
  if (text.empty()) {
    if (square_.rows >= 4 && square_.rows == square_.columns) note(say::took_blocks_as_lines());
    square_ = {};
    return false;
  }
  try {
    // A comment of the right length would read as a board.
    if (text[0] != '#' || !is_surely_comment(text)) {
      reader_.read(text, board);
      if (!marks_of(board).empty()) scorer_.check(board);
      const auto tiles = static_cast<int>(area(board.size()));
      square_ = {square_.rows + 1, square_.rows == 0 || square_.columns == tiles ? tiles : 0};
      Notes& notes = block_->notes;
      if (notes.boards <= Notes::most_rows && text.find('/') == std::string_view::npos) {
        ++notes.rows;
        notes.tiles_in_rows += area(board.size());
      }
      return true;
    }
  } catch (const Error& error) {
    if (is_first && is_heading(text)) {
      note(say::skipped_heading(text));
      return false;
    }
    if (!is_comment(text)) fail(error.at({}), line);
  }
  note(say::skipped_comment(text));
  return false;
}

void Worker::solve(const SolveOptions& wanted, const SolutionWriter& write) {
  const auto answer = [&](Batch one) -> std::optional<Unfinished> {
    Solution solution;
    try {
      solution = detail::solve(scorer_, scorer_.words().trie, one.boards[0], wanted,
                               control_for(one), &spare_paths_);
    } catch (const Error& error) {
      fail(error, one.origins[0]);
    }
    std::optional<Unfinished> unfinished;
    if (!solution.undecided.empty()) unfinished = one.origins[0].unfinished(solution.undecided);
    ++block_->notes.boards;
    write(block_->answers, one.boards[0], solution);
    for (Word& word : solution.words) {
      if (spare_paths_.size() < most_spare_paths) spare_paths_.push_back(std::move(word.path));
    }
    return unfinished;
  };
  block_->answers.reserve(most_answered_);
  block_->unfinished = batcher_.run(read_, answer, 1);
  most_answered_ = std::clamp<std::size_t>(block_->answers.size(), most_answered_, 120'000);
}

Control Worker::control_for(Batch batch) const {
  return area(batch.boards.back().size()) < huge_board_tiles ? on_one_thread(control_) : control_;
}

void Worker::fail(const Error& error, const Origin& origin) const {
  throw Error(locate_(error.message(), origin.number));
}

}  // namespace boggle::detail
