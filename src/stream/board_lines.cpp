#include "stream/board_lines.hpp"

#include <algorithm>
#include <utility>

#include "base/big_vector.hpp"
#include "base/ordered_jobs.hpp"
#include "board/board_forms.hpp"
#include "stream/output.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle::detail {
namespace {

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

}  // namespace

std::size_t LineNotes::room_for(Problem kind) const {
  const auto is_alike = [&](const Message& known) { return known.kind() == kind; };
  return (kind == Problem::other ? most_notices : 1) -
         static_cast<std::size_t>(std::count_if(notices.begin(), notices.end(), is_alike));
}

void LineNotes::add(const Message& notice) {
  if (room_for(notice.kind()) > 0) notices.push_back(notice);
}

void LineNotes::add(const LineNotes& later, const StreamOptions& options) {
  for (const Message& notice : later.notices) {
    const std::size_t room = room_for(notice.kind());
    if (room == 0) continue;
    notices.push_back(notice);
    const bool is_last = room == 1 && notice.kind() == Problem::other;
    notify_or_hint(options, is_last
                                ? say::last_notice(notice.at({})).at(notice.source(), notice.line())
                                : notice);
  }
  boards += later.boards;
  tiles += later.tiles;
  has_rows = has_rows || later.has_rows;
}

void LineNotes::tell_if_one_board(const StreamOptions& options) const {
  if (has_rows || boards < 4 || boards > 9 || tiles != boards * boards) return;
  notify_or_hint(options, say::took_rows_as_boards(boards).at(options.name));
}

BoardOptions noting_options(const Scorer& scorer, std::optional<Size> size,
                            const MessageHandler& note) {
  BoardOptions options = scorer.rules().board_options(scorer.words().language);
  options.size = size;
  options.on_notice = note;
  return options;
}

BoardLineReader::BoardLineReader(const Scorer& scorer, std::optional<Size> size, std::string name)
    : scorer_(scorer),
      name_(std::move(name)),
      reader_(noting_options(scorer, size, {[this](const Message& notice) { note(notice); }})) {}

std::string_view BoardLineReader::read(std::string_view line, std::size_t number, Board& board,
                                       LineNotes& notes) {
  line = without_totals(trimmed(line));
  if (line.empty()) return {};
  notes_ = &notes;
  number_ = number;
  // A comment of the right length would read as a board.
  const bool is_surely_comment = line[0] == '#' && start_of_comment(line) == 0;
  try {
    if (!is_surely_comment) {
      reader_.read(line, board);
      if (!marks_of(board).empty()) scorer_.check(board);
      ++notes.boards;
      notes.tiles += area(board.size());
      notes.has_rows = notes.has_rows || line.find('/') != std::string_view::npos;
      return line;
    }
  } catch (const Error& error) {
    if (number == 1 && is_heading(line)) {
      note(say::skipped_heading(line));
      return {};
    }
    if (!is_comment(line)) throw error.at(name_, number);
  }
  note(say::skipped_comment(line));
  return {};
}

void BoardLineReader::note(const Message& notice) { notes_->add(notice.at(name_, number_)); }

std::optional<Unfinished> answer_lines(std::istream& input, std::ostream& output, Language language,
                                       const StreamOptions& options, const BlockWork& work) {
  TextReader reader(input, options.name, language, options.on_notice);
  OrderedJobs<Block> jobs({.threads = work.threads, .most_open = 4 * work.threads});
  // Otherwise an error could be stuck behind a thread that waits for input.
  reader.before_waiting([&] { return jobs.wait_for_earlier(); });
  std::string_view rest;
  std::size_t next_line = 0;
  bool after_huge = false;
  LineNotes notes;
  std::optional<Unfinished> unfinished;

  const auto take = [&]() -> std::optional<Block> {
    if (after_huge && !jobs.wait_for_earlier()) return std::nullopt;
    if (rest.empty()) {
      rest = reader.next_block();
      next_line = reader.first_line();
    }
    if (rest.empty()) return std::nullopt;
    const std::string_view lines = rest.substr(0, work.size(rest));
    Block block{next_line, {}};
    reserve_big(block.text, lines.size());
    block.text = lines;
    rest.remove_prefix(block.text.size());
    if (!rest.empty())
      next_line += static_cast<std::size_t>(std::count(block.text.begin(), block.text.end(), '\n'));
    after_huge = block.text.size() >= huge_line_bytes;
    return block;
  };
  const auto deliver = [&](Block& block) {
    notes.add(block.notes, options);
    write_and_flush(output, block.answers);
    unfinished = std::move(block.unfinished);
    return !unfinished;
  };
  jobs.run({take, work.answer, deliver});
  if (!unfinished) notes.tell_if_one_board(options);
  return unfinished;
}

}  // namespace boggle::detail
