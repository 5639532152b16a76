#include "board/board_reader.hpp"

#include <algorithm>

#include <utility>

#include "board/board_forms.hpp"
#include "board/bonus_text.hpp"
#include "board/doubts.hpp"
#include "board/json_board.hpp"
#include "text/literal.hpp"
#include "text/strings.hpp"
#include "text/table.hpp"

namespace boggle::detail {

BoardReader::BoardReader(BoardOptions options, std::string_view source)
    : options_(std::move(options)), source_(source), grid_(options_) {}

void BoardReader::read(std::string_view text, Board& board) {
  try {
    if (!grid_.read_plain(text)) {
      const std::string_view tidy = grid_.normalizer().tidy(text);
      if (starts_literal(tidy)) {
        board = read_json_board(tidy, options_);
        return;
      }
      read_any(tidy);
    } else if (text.back() == '\n' && grid_.board().size().rows <= 64) {
      split_lines(text);
      tell_doubts(lines_, grid_.board().board(), options_, source_);
    }
    if (options_.q == QTile::qu_with_hint) hint_at_plain_q(text, grid_.board(), options_, source_);
    grid_.board().finish(board);
  } catch (const Error& error) {
    const bool one_line = source_.empty() && !has_any(text, "\r\n");
    throw error.at(source_, one_line ? 0 : error.line());
  }
}

void BoardReader::read_any(std::string_view text) {
  std::string table;
  if (trimmed(text).starts_with('|')) {
    while (!text.empty()) {
      const std::string_view line = take_until(text, '\n');
      table.append(trimmed(line).starts_with('|') ? joined(cells_of(line, "|"), "\t") : line) +=
          '\n';
    }
    text = table;
  }
  split_lines(text);
  drop_totals();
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

void BoardReader::drop_totals() {
  const auto has_totals = [](const Line& line) {
    return without_totals(line.text).size() < line.text.size();
  };
  if (lines_.empty() || !has_totals(lines_.back())) return;
  if (lines_.size() > 1 && has_totals(lines_[lines_.size() - 2]))
    throw Error(say::several_scored_boards());
  lines_.back().text = without_totals(lines_.back().text);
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

bool BoardReader::read_grid(std::span<const Line> lines) {
  const auto reads = [&](const std::optional<std::vector<std::string>>& rows,
                         std::optional<Message> notice) {
    std::vector<Line> rewritten(lines.begin(), lines.end());
    for (std::size_t i = 0; rows && i < rewritten.size(); ++i) rewritten[i].text = (*rows)[i];
    reading_ = std::move(notice);
    try {
      grid_.read(rewritten);
      return true;
    } catch (const Error&) {
      return false;
    }
  };
  if (const auto rows = dashes_as_spaces(lines); rows && reads(rows, say::took_dashes_as_gaps()))
    return true;
  if (reads(std::nullopt, std::nullopt)) return true;
  if (const auto rows = slashes_as_either(lines); rows && reads(rows, std::nullopt)) return true;
  const auto rows = spaces_as_holes(lines);
  return rows && reads(rows, say::took_spaces_as_holes());
}

void BoardReader::tell_of_reading(std::span<const Line> lines) {
  reading_ ? tell(*reading_) : tell_doubts(lines, grid_.board().board(), options_, source_);
}

void BoardReader::tell(const Message& message) const {
  notify_or_hint(options_, message.at(source_));
}

}  // namespace boggle::detail
