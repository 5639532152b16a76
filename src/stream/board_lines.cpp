#include "stream/board_lines.hpp"

#include <utility>

#include "board/board_forms.hpp"
#include "text/strings.hpp"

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

void LineNotes::add(const LineNotes& later, const StreamOptions& options) {
  for (const std::string& notice : later.notices) {
    if (notices.size() == most_notices) break;
    notices.push_back(notice);
    notify(options.on_notice, {},
           notice + (notices.size() == most_notices ? "; any more will pass in silence" : ""));
  }
  boards += later.boards;
  tiles += later.tiles;
  has_rows = has_rows || later.has_rows;
}

void LineNotes::tell_if_one_board(const StreamOptions& options) const {
  if (has_rows || boards < 4 || boards > 9 || tiles != boards * boards) return;
  hint(options, Problem::one_board, options.name,
       concat("took each of the ", boards, " lines as a board, not as a row"));
}

BoardLineReader::BoardLineReader(Language language, std::optional<Size> size, std::string name)
    : name_(std::move(name)),
      reader_({language, size, [this](const std::string& notice) { note(notice); }}) {}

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
      ++notes.boards;
      notes.tiles += area(board.size());
      notes.has_rows = notes.has_rows || line.find('/') != std::string_view::npos;
      return line;
    }
  } catch (const Error& error) {
    if (number == 1 && is_heading(line)) {
      note("skipped the heading " + in_quotes(line));
      return {};
    }
    if (!is_comment(line)) throw error.at(name_, number);
  }
  note("skipped the comment " + in_quotes(line));
  return {};
}

void BoardLineReader::note(std::string_view notice) {
  if (notes_->notices.size() == LineNotes::most_notices) return;
  notes_->notices.emplace_back(Error(notice, name_, number_).what());
}

}  // namespace boggle::detail
