#include "board/board_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "board/board_forms.hpp"
#include "text/literal.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// Its fields, and as many tiles as it would have if it were a row.
std::pair<std::size_t, std::size_t> outline_of(std::string_view line) {
  std::size_t fields = 0;
  std::size_t characters = 0;
  for (bool inside = false; !line.empty(); take_char(line)) {
    const bool was_inside = std::exchange(inside, !is_separator(line[0]));
    fields += inside && !was_inside ? 1 : 0;
    characters += inside ? 1 : 0;
  }
  return {fields, fields == 1 ? characters : fields};
}

bool has(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

// Such as "----" or "_ _ _ _".
bool is_rule(std::string_view line) {
  return line.find_first_not_of("-_ \t") == std::string_view::npos;
}

// Several fields, and one as long as a word.
bool has_words(std::string_view line) {
  return outline_of(line).first > 1 &&
         start_of_comment(concat("# ", line.substr(0, 200))) != std::string_view::npos;
}

bool is_capitalised(std::string_view line) {
  line = trimmed(line);
  return line.size() > 2 && line[0] >= 'A' && line[0] <= 'Z' && line[0] != 'Q' && line[1] >= 'a' &&
         line[1] <= 'z' && line[2] >= 'a' && line[2] <= 'z';
}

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
    : options_(std::move(options)), source_(source), grid_(options_.language, options_.size) {}

void BoardReader::read(std::string_view text, Board& board) {
  try {
    if (!grid_.read_plain(text)) {
      read_any(grid_.normalizer().tidy(text));
    } else if (text.back() == '\n' && grid_.board().size().rows <= 64) {
      split_lines(text);
      tell_doubts();
    }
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
  split_lines(text);
  drop_totals();
  drop_speakers();
  skip_titles();
  skip_last_rule();
  if (read_rewritten(dashes_as_spaces(lines_), "took the dashes as standing between tiles")) return;
  read_lines();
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

void BoardReader::drop_totals() {
  const auto has_totals = [](const Line& line) {
    return without_totals(line.text).size() < line.text.size();
  };
  if (lines_.empty() || !has_totals(lines_.back())) return;
  if (lines_.size() > 1 && has_totals(lines_[lines_.size() - 2])) {
    throw Error(Problem::several_boards, "expected one board, but found several with their scores");
  }
  lines_.back().text = without_totals(lines_.back().text);
}

// From all lines or none. That of a first row alone is a matter for skip_titles.
void BoardReader::drop_speakers() {
  const auto has_speaker = [](const Line& line) { return !after_speaker(line.text).empty(); };
  if (lines_.empty() || !std::all_of(lines_.begin(), lines_.end(), has_speaker)) return;
  tell(concat("skipped what stands before the tiles in ", in_quotes(trimmed(lines_[0].text))));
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
    if (grid_.could_be_tiles(line) &&
        (!has(line, "-_") || has(line, "/") ||
         (!is_rule(line) && width_of(line) > 0 && width_of(line) == width_of(next)))) {
      return;
    }
    if (const std::string_view row = after_speaker(line); starts_the_grid(row, i)) {
      tell(concat("skipped ", in_quotes(trimmed(line.substr(0, line.size() - row.size()))),
                  " before the first row"));
      lines_[i].text = row;
      return;
    }
    // A line that would complete a square is a row with a slip in it, such as "pe1s".
    const auto outline = outline_of(line);
    if (!is_rule(line) && outline.second == lines_.size() - i && outline == outline_of(next))
      return;
    tell("skipped the title " + in_quotes(line));
    lines_.erase(lines_.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

// Dashes below a grid underline it, unless the size that is given needs them as holes.
void BoardReader::skip_last_rule() {
  if (lines_.size() < 2 || !trimmed(lines_.back().text).starts_with("--") ||
      !is_rule(lines_.back().text))
    return;
  if (options_.size && std::cmp_equal(lines_.size(), options_.size->rows)) return;
  tell("skipped the last line " + in_quotes(trimmed(lines_.back().text)));
  lines_.pop_back();
}

// Tiles set apart like the next row's are a row. A run is one only if the board lacks it, since
// "Level: hard" may stand above four rows of four.
bool BoardReader::starts_the_grid(std::string_view row, std::size_t line) {
  const std::size_t width = width_of(row);
  std::size_t rows = 1;
  while (line + rows < lines_.size() && width > 0 && width_of(lines_[line + rows].text) == width)
    ++rows;
  if (rows == 1) return false;
  if (options_.size) return std::cmp_equal(rows, options_.size->rows);
  const bool set_apart = outline_of(row).first > 1 && outline_of(lines_[line + 1].text).first > 1;
  return rows == width || (set_apart && !has_words(row));
}

void BoardReader::read_lines() {
  try {
    grid_.read(lines_);
  } catch (const Error&) {
    if (read_without_comments() ||
        read_rewritten(spaces_as_holes(lines_), "took the spaces in the grid as holes") ||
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
  tell_doubts();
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
  tell("skipped the comment " + in_quotes(first));
  std::erase_if(lines_, [](const Line& line) { return is_blank(line.text); });
  skip_titles();
  read_lines();
  return true;
}

bool BoardReader::read_rewritten(const std::optional<std::vector<std::string>>& rows,
                                 std::string_view notice) {
  if (!rows) return false;
  std::vector<Line> lines = lines_;
  for (std::size_t i = 0; i < lines.size(); ++i) lines[i].text = (*rows)[i];
  if (!try_reading(lines)) return false;
  tell(notice);
  return true;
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
        return !is_rule(line.text) && (grid_.could_be_tiles(line.text) || !has_words(line.text));
      };
      const bool sure = std::none_of(top.begin(), top.end(), could_be_a_row) &&
                        std::none_of(bottom.begin(), bottom.end(), could_be_a_row);
      if (!size || !(sure || is_expected(*size))) continue;
      for (const Line& line : top) tell("skipped the title " + in_quotes(trimmed(line.text)));
      for (const Line& line : bottom)
        tell("skipped the last line " + in_quotes(trimmed(line.text)));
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

void BoardReader::tell_doubts() {
  if (lines_.size() < 2 || options_.size || (!options_.on_notice && !options_.on_hint)) return;
  const Size size = grid_.board().size();
  const auto all = [&](auto holds) { return std::all_of(lines_.begin(), lines_.end(), holds); };
  const auto side = static_cast<int>(std::sqrt(size.columns));
  const bool are_runs = side >= 3 && side * side == size.columns && size.columns != size.rows &&
                        std::ssize(lines_) == size.rows && size.columns >= 16;
  const bool have_rows =
      size.rows >= 2 * std::ssize(lines_) && all([](const Line& line) {
        return has(trimmed(line.text).substr(0, trimmed(line.text).size() - 1), "/");
      });
  if (are_runs || have_rows) {
    return hint(options_, Problem::several_boards, source_,
                concat("took these ", lines_.size(), " lines as one ", to_string(size), " board"));
  }
  if (size.rows != size.columns + 1 || size.columns < 3) return;
  const std::string_view first = lines_[0].text;
  const std::string_view second = lines_[1].text;
  if ((has_words(first) && !has_words(second)) ||
      (is_capitalised(first) && !is_capitalised(second))) {
    tell(concat("took ", in_quotes(trimmed(first)),
                " as a row; if it is a title, end it with a colon"));
  }
}

std::optional<Size> BoardReader::try_reading(std::span<const Line> lines) {
  try {
    grid_.read(lines);
    return grid_.board().size();
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::size_t BoardReader::width_of(std::string_view line) {
  if (line.empty() || has(line, "/")) return 0;
  if (!row_reader_) row_reader_.emplace(options_.language, std::nullopt);
  try {
    const std::string row = concat(line, "/");
    row_reader_->read(std::array{Line{row}});
    return row_reader_->board().tiles().size();
  } catch (const Error&) {
    return 0;
  }
}

bool BoardReader::is_expected(Size size) const {
  return options_.size ? size == options_.size : size.rows == size.columns && size.rows > 1;
}

void BoardReader::tell(std::string_view message) const {
  notify(options_.on_notice, source_, message);
}

}  // namespace boggle::detail
