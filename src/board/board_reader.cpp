#include "board/board_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "board/board_forms.hpp"
#include "board/bonus_text.hpp"
#include "board/doubts.hpp"
#include "board/line_shape.hpp"
#include "text/literal.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::string_view from_first_statement(std::string_view text) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view line = trimmed(take_until(rest, '\n'));
    if (!line.empty() && !line.starts_with("# ") && !line.starts_with("// ") &&
        !is_code_fence(line))
      break;
  }
  return text;
}

}  // namespace

BoardReader::BoardReader(BoardOptions options, std::string_view source)
    : options_(std::move(options)), source_(source), grid_(options_) {}

void BoardReader::read(std::string_view text, Board& board) {
  try {
    if (!grid_.read_plain(text)) {
      read_any(grid_.normalizer().tidy(text));
    } else if (text.back() == '\n' && grid_.board().size().rows <= 64) {
      split_lines(text);
      tell_doubts(lines_, grid_.board().board(), options_, source_);
    }
    if (options_.q == QTile::qu_with_hint) hint_at_plain_q(text, grid_.board(), options_, source_);
    grid_.board().finish(board);
  } catch (const Error& error) {
    const bool one_line = source_.empty() && !has(text, "\r\n");
    throw error.at(source_, one_line ? 0 : error.line());
  }
}

void BoardReader::read_any(std::string_view text) {
  if (starts_literal(from_first_statement(text))) {
    const std::string rows(text_of_literal_board(text));
    const std::string tidy(Normalizer(options_.language).tidy(rows));
    return grid_.read(std::array{Line{tidy}});
  }
  std::string table;
  if (trimmed(text).starts_with('|')) {
    while (!text.empty()) {
      const std::string_view line = take_until(text, '\n');
      table.append(markdown_row(line).value_or(std::string(line))) += '\n';
    }
    text = table;
  }
  split_lines(text);
  std::vector<Line> all_lines;
  if (lines_.size() > 1 || text.find("//") != std::string_view::npos) all_lines = lines_;
  const auto bonuses =
      all_lines.empty() ? std::vector<std::vector<Bonus>>() : take_bonus_grid(lines_);
  if (bonuses.empty()) return read_tiles();
  if (options_.expects_bonuses) return read_with_bonuses(bonuses);

  lines_ = std::move(all_lines);
  const bool is_doubled = 2 * bonuses.size() >= lines_.size();
  try {
    read_tiles();
  } catch (const Error&) {
    if (is_doubled) throw Error(say::bonus_grid_needs_values());
    throw;
  }
  if (is_doubled) tell(say::bonus_grid_needs_values());
}

void BoardReader::read_with_bonuses(const std::vector<std::vector<Bonus>>& rows) {
  read_tiles();
  BoardBuilder& board = grid_.board();
  const Size size = board.size();
  const bool is_run = rows.size() == 1 && rows[0].size() == area(size);
  const auto fits = [&](const auto& row) { return std::ssize(row) == size.columns; };
  if (!is_run && (std::ssize(rows) != size.rows || !std::all_of(rows.begin(), rows.end(), fits))) {
    throw Error(say::bonus_grid_size(to_string(size)));
  }
  const std::span<const Marks> given = marks_of(board.board());
  const std::vector<Marks> own(given.begin(), given.end());
  std::size_t cell = 0;
  for (const std::vector<Bonus>& row : rows) {
    for (const Bonus bonus : row) {
      const Marks marks = own.empty() ? 0 : own[cell];
      if (bonus != Bonus::none && (board.tiles()[cell] == hole_tile ||
                                   (bonus_in(marks) != Bonus::none && bonus_in(marks) != bonus))) {
        const Cell at = cell_at(cell, size);
        throw Error(say::bonus_grid_clash(at.row + 1, at.column + 1));
      }
      if (bonus != Bonus::none) board.mark(cell, marks_for(bonus, value_in(marks)));
      ++cell;
    }
  }
}

void BoardReader::read_tiles() {
  drop_totals();
  drop_speakers();
  skip_titles();
  skip_last_rule();
  std::vector<std::string> rows;
  for (const Line& line : lines_) {
    auto row = dashes_as_spaces(line.text);
    if (!row) break;
    rows.push_back(std::move(*row));
  }
  const bool has_dashes = lines_.size() > 1 && rows.size() == lines_.size();
  if (!has_dashes || !read_rewritten(rows, say::took_dashes_as_gaps())) read_lines();
}

void BoardReader::split_lines(std::string_view text) {
  lines_.clear();
  for (std::size_t number = 1; !text.empty(); ++number) {
    for (std::string_view lines = take_until(text, '\n'); !lines.empty();) {
      const std::string_view line = take_until(lines, '\r');
      if (!is_blank(line) && !is_code_fence(line)) lines_.push_back({line, number});
      if (lines_.size() > max_rows) refuse_as_too_large();
    }
  }
}

void BoardReader::read_lines() {
  try {
    grid_.read(lines_);
  } catch (const Error&) {
    if (read_either_or_tiles() || read_without_comments() ||
        read_rewritten(spaces_as_holes(lines_), say::took_spaces_as_holes()) ||
        read_without_captions()) {
      return;
    }
    throw;
  }
  // "# my own board" has as many fields as the rows below, but is no row.
  if (lines_.size() > 1 && start_of_comment(trimmed(lines_[0].text)) == 0 &&
      !has_words(lines_[1].text)) {
    read_without_comments();
    return;
  }
  tell_doubts(lines_, grid_.board().board(), options_, source_);
}

// They stay dropped, even if the rest is no board.
bool BoardReader::read_without_comments() {
  std::string_view first;
  for (Line& line : lines_) {
    const std::size_t start = start_of_comment(line.text);
    if (start == std::string_view::npos) continue;
    if (first.empty()) first = trimmed(line.text.substr(start));
    line.text = line.text.substr(0, start);
  }
  if (first.empty()) return false;
  tell(say::skipped_comment(first));
  std::erase_if(lines_, [](const Line& line) { return is_blank(line.text); });
  skip_titles();
  read_lines();
  return true;
}

bool BoardReader::read_rewritten(const std::optional<std::vector<std::string>>& rows,
                                 const std::optional<Message>& notice) {
  if (!rows) return false;
  std::vector<Line> lines = lines_;
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i].text = (*rows)[i];
  if (!try_reading(lines)) return false;
  if (notice) tell(*notice);
  return true;
}

bool BoardReader::read_either_or_tiles() {
  std::vector<std::string> rows;
  bool changed = false;
  for (const Line& line : lines_) {
    const auto row = slashes_as_either(line.text);
    changed = changed || row;
    rows.push_back(row ? *row : std::string(line.text));
  }
  return changed && read_rewritten(rows, {});
}

std::optional<Size> BoardReader::try_reading(std::span<const Line> lines) {
  try {
    grid_.read(lines);
    return grid_.board().size();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void BoardReader::tell(const Message& message) const {
  notify_or_hint(options_, message.at(source_));
}

}  // namespace boggle::detail
