// The part of BoardReader that tells the grid from the text around it.

#include <algorithm>
#include <array>
#include <utility>

#include "board/board_reader.hpp"
#include "board/line_shape.hpp"
#include "text/catalogue.hpp"

namespace boggle::detail {

void BoardReader::drop_totals() {
  const auto has_totals = [](const Line& line) {
    return without_totals(line.text).size() < line.text.size();
  };
  if (lines_.empty() || !has_totals(lines_.back())) return;
  if (lines_.size() > 1 && has_totals(lines_[lines_.size() - 2])) {
    throw Error(say::several_scored_boards());
  }
  lines_.back().text = without_totals(lines_.back().text);
}

// From all lines or none. That of a first row alone is a matter for skip_titles.
void BoardReader::drop_speakers() {
  const auto has_speaker = [](const Line& line) { return !after_speaker(line.text).empty(); };
  if (lines_.empty() || !std::all_of(lines_.begin(), lines_.end(), has_speaker)) return;
  tell(say::skipped_speakers(trimmed(lines_[0].text)));
  for (Line& line : lines_) line.text = after_speaker(line.text);
}

// Those that cannot be tiles.
void BoardReader::skip_titles() {
  for (std::size_t i = 0; i + 1 < lines_.size();) {
    const std::string_view line = trimmed(lines_[i].text);
    if (i == 0 && size_in(line)) {
      ++i;
      continue;
    }
    const std::string_view next = lines_[i + 1].text;
    if (grid_.could_be_tiles(line) && (!has(line, "-_") || has(line, "/"))) return;
    // Dashes, colons and digits are in titles too, so such a line must be as wide as the next.
    const std::size_t width = is_rule(line) ? 0 : width_of(line);
    const bool grid_is_whole = width == lines_.size() - i - 1 || has(next, "/");
    const bool is_emphasis = grid_is_whole && line.size() > 3 && line[0] == '_' &&
                             line.back() == '_' && line[1] >= 'A' && line[1] <= 'Z' &&
                             line[1] != 'Q' && line[2] >= 'a';
    if (width > 0 && !is_emphasis && (width == width_of(next) || has(line, "/["))) return;
    if (const std::string_view row = after_speaker(line); starts_the_grid(row, i)) {
      tell(say::skipped_prefix(trimmed(line.substr(0, line.size() - row.size()))));
      lines_[i].text = row;
      return;
    }
    // A line that would complete a square is a row with a slip in it, such as "pe1s".
    const auto outline = outline_of(line);
    if (!is_rule(line) && outline.second == lines_.size() - i && outline == outline_of(next))
      return;
    tell(say::skipped_title(line));
    lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

// Dashes below a grid underline it, unless the size that is given needs them as holes.
void BoardReader::skip_last_rule() {
  if (lines_.size() < 2 || !trimmed(lines_.back().text).starts_with("--") ||
      !is_rule(lines_.back().text))
    return;
  if (options_.size && std::cmp_equal(lines_.size(), options_.size->rows)) return;
  tell(say::skipped_last_line(trimmed(lines_.back().text)));
  lines_.pop_back();
}

// Tiles set apart like the next row's are a row. A run is one only if the board lacks it, since
// "Level: hard" may stand above four rows of four.
bool BoardReader::starts_the_grid(std::string_view row, std::size_t line) {
  const std::size_t width = has(row, "/") ? 0 : width_of(row);
  std::size_t rows = 1;
  while (line + rows < lines_.size() && width > 0 && width_of(lines_[line + rows].text) == width)
    ++rows;
  if (rows == 1) return false;
  if (options_.size) return std::cmp_equal(rows, options_.size->rows);
  const bool set_apart = outline_of(row).first > 1 && outline_of(lines_[line + 1].text).first > 1;
  return rows == width || (set_apart && !has_words(row));
}

// Drops as few lines as it can from the top and the bottom.
bool BoardReader::read_without_captions() {
  constexpr std::size_t most = 4;
  const std::span<const Line> all = lines_;
  for (std::size_t dropped = 1; dropped <= most && dropped < all.size(); ++dropped) {
    for (std::size_t above = dropped + 1; above-- > 0;) {
      const auto grid = all.subspan(above, all.size() - dropped);
      const auto captions = [&](std::span<const Line> lines, bool below) {
        return std::all_of(lines.begin(), lines.end(),
                           [&](const Line& line) { return is_caption(line, below, grid); });
      };
      const auto top = all.first(above);
      const auto bottom = all.last(dropped - above);
      if (!captions(top, false) || !captions(bottom, true)) continue;
      const auto size = try_reading(grid);
      const auto could_be_a_row = [&](const Line& line) {
        // As in "ters (3 min)".
        const std::string_view start =
            trimmed(line.text).substr(0, trimmed(grid.back().text).size());
        const bool starts_as_a_row = outline_of(start) == outline_of(grid.back().text) &&
                                     !is_capitalised(start) && width_of(start) > 0 &&
                                     trimmed(line.text).substr(start.size()).starts_with(' ');
        return !is_rule(line.text) &&
               (starts_as_a_row || grid_.could_be_tiles(line.text) || !has_words(line.text));
      };
      const bool sure = std::none_of(top.begin(), top.end(), could_be_a_row) &&
                        std::none_of(bottom.begin(), bottom.end(), could_be_a_row);
      if (!size || !(sure || is_expected(*size))) continue;
      for (const Line& line : top) tell(say::skipped_title(trimmed(line.text)));
      for (const Line& line : bottom) tell(say::skipped_last_line(trimmed(line.text)));
      return true;
    }
  }
  return false;
}

// Whether the line is unlike the rows of `grid`.
bool BoardReader::is_caption(const Line& line, bool below, std::span<const Line> grid) {
  const std::string_view row = (below ? grid.back() : grid.front()).text;
  if (!below && size_in(line.text)) return false;
  if (grid.size() == 1 && !has(row, "/") && outline_of(row).second < 9) return false;
  if (has(line.text, "/") && grid_.could_be_tiles(line.text)) return false;
  if (is_rule(line.text) || (has_words(line.text) && !has_words(row))) return true;
  if (is_capitalised(line.text) && !is_capitalised(row)) return true;
  const auto [fields, tiles] = outline_of(line.text);
  const auto [row_fields, row_tiles] = outline_of(row);
  if ((fields > 1) != (row_fields > 1)) return width_of(line.text) != row_tiles;
  if (fields > 1 && !has_words(line.text)) return false;
  // A last row is often cut short.
  return below ? tiles > row_tiles + 1
               : tiles != row_tiles && (grid.size() > 1 || tiles + 1 < row_tiles);
}

std::size_t BoardReader::width_of(std::string_view line) {
  if (line.empty()) return 0;
  if (!row_reader_)
    row_reader_.emplace(BoardOptions{.language = options_.language,
                                     .q = options_.q,
                                     .expects_bonuses = options_.expects_bonuses});
  try {
    std::string row = slashes_as_either(line).value_or(std::string(line));
    row = row.substr(0, row.find('/')) + "/";
    row_reader_->read(std::array{Line{row}});
    return row_reader_->board().tiles().size();
  } catch (const Error&) {
    return 0;
  }
}

bool BoardReader::is_expected(Size size) const {
  return options_.size ? size == options_.size : size.rows == size.columns && size.rows > 1;
}

}  // namespace boggle::detail
