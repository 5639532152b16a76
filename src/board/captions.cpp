// The part of BoardReader that tells the grid from the text around it.

#include <algorithm>
#include <array>
#include <utility>

#include "board/board_forms.hpp"
#include "board/board_reader.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// Such as "----" or "_ _ _ _".
bool is_rule(std::string_view line) {
  return line.find_first_not_of("-_ \t") == std::string_view::npos;
}

// Such a line may also read as tiles and holes.
bool is_decoration(std::string_view line) {
  line = trimmed(line);
  const bool is_emphasis = line.size() > 3 && line.starts_with('_') && line.ends_with('_') &&
                           case_of(line) == LetterCase::capitalised && !has_any(line, "Q ");
  return is_rule(line) || is_emphasis || is_surely_comment(line);
}

std::size_t fields_in(std::string_view line) {
  std::size_t fields = 0;
  for (std::size_t i = 0; i < line.size(); ++i)
    fields += !is_separator(line[i]) && (i == 0 || is_separator(line[i - 1])) ? 1U : 0U;
  return fields;
}

}  // namespace

// Only if every line has one. read_between_captions drops a prefix that only the first row has.
void BoardReader::drop_prefixes() {
  const auto has_prefix = [](const Line& line) { return !after_speaker(line.text).empty(); };
  if (lines_.empty() || !std::all_of(lines_.begin(), lines_.end(), has_prefix)) return;
  // Dashes are holes on one line, or where they make a square.
  if (trimmed(lines_[0].text).starts_with('-') && read_grid(lines_) &&
      (lines_.size() == 1 || (lines_.size() > 2 && is_expected(grid_.board().size()))))
    return;
  tell(say::skipped_speakers(trimmed(lines_[0].text)));
  for (Line& line : lines_) line.text = after_speaker(line.text);
}

void BoardReader::drop_comments() {
  for (Line& line : lines_) {
    const std::size_t start = start_of_comment(line.text);
    if (start == std::string_view::npos ||
        (is_blank(line.text.substr(0, start)) && is_row_with_hole(line.text)))
      continue;
    tell(say::skipped_comment(trimmed(line.text.substr(start))));
    line.text = line.text.substr(0, start);
  }
  std::erase_if(lines_, [](const Line& line) { return is_blank(line.text); });
}

// As "# ING A" is, among rows of three.
bool BoardReader::is_row_with_hole(std::string_view line) {
  return !is_surely_comment(trimmed(line)) && width_of(line) > 0 &&
         (has(line, "/") || width_of(line) == width_of(lines_[lines_.size() / 2].text));
}

// Text that reads as a board is read as it stands, unless a rule or the like would spoil a square.
void BoardReader::read_tiles() {
  drop_prefixes();
  const auto is_comment_unlike_rows = [&](const Line& line) {
    const std::string_view row = lines_[lines_.size() / 2].text;
    return is_surely_comment(trimmed(line.text)) &&
           (fields_in(row) == 1 || case_of(line.text) != case_of(row) || has_a_word(line.text, 5));
  };
  if (std::none_of(lines_.begin(), lines_.end(), is_comment_unlike_rows) && read_grid(lines_)) {
    const bool is_decorated =
        lines_.size() > 1 && (is_decoration(lines_[0].text) || is_decoration(lines_.back().text));
    const bool stands = !is_decorated || is_expected(grid_.board().size());
    if (!stands && read_between_captions(Sureness::if_square)) return;
    if (!stands) read_grid(lines_);
    return tell_of_reading(lines_);
  }
  drop_comments();
  const auto needs_a_square = [](const Line& line) {
    return is_rule(line.text) || !after_speaker(line.text).empty();
  };
  if (std::none_of(lines_.begin(), lines_.end(), needs_a_square) &&
      read_between_captions(Sureness::sure))
    return;
  if (read_between_captions(Sureness::if_square) || read_between_captions(Sureness::sure)) return;
  // The error is to be about the grid.
  std::span<const Line> grid = lines_;
  while (grid.size() > 1 &&
         sureness(grid[0].text, grid[grid.size() / 2].text, false) == Sureness::sure)
    grid = grid.subspan(1);
  grid_.read(grid);
}

// Drops as few lines as it can from the top and the bottom. A size may stand above the title.
bool BoardReader::read_between_captions(Sureness least) {
  constexpr std::size_t most = 6;
  const std::size_t sizes = lines_.size() > 1 && size_in(lines_[0].text) ? 1 : 0;
  const std::span<const Line> all = std::span(lines_).subspan(sizes);
  for (std::size_t dropped = 0; dropped <= most && dropped < all.size(); ++dropped) {
    for (std::size_t above = dropped + 1; above-- > 0;) {
      std::vector<Line> grid(all.begin() + static_cast<std::ptrdiff_t>(above),
                             all.end() - static_cast<std::ptrdiff_t>(dropped - above));
      const std::string_view first = trimmed(grid[0].text);
      const std::string_view row = grid.back().text;
      const auto are_captions = [&](std::span<const Line> lines, bool below) {
        return std::all_of(lines.begin(), lines.end(), [&](const Line& line) {
          return sureness(line.text, row, below) >= least;
        });
      };
      // One short line is more likely a last row than a whole board.
      const bool is_short = grid.size() == 1 && dropped > 0 && !has(row, "/") && width_of(row) < 9;
      if ((is_short && (least != Sureness::sure || dropped > above)) ||
          !are_captions(all.first(above), false) || !are_captions(all.last(dropped - above), true))
        continue;
      const std::string_view tiles =
          first.starts_with('-') ? std::string_view() : after_speaker(first);
      if (!tiles.empty()) grid[0].text = tiles;
      if (sizes > 0) grid.insert(grid.begin(), lines_[0]);
      if (!read_grid(grid) || (least != Sureness::sure && !is_expected(grid_.board().size())))
        continue;
      for (const Line& line : all.first(above)) tell(say::skipped_title(trimmed(line.text)));
      if (!tiles.empty())
        tell(say::skipped_prefix(trimmed(first.substr(0, first.size() - tiles.size()))));
      for (const Line& line : all.last(dropped - above))
        tell(say::skipped_last_line(trimmed(line.text)));
      tell_of_reading(grid);
      return true;
    }
  }
  return false;
}

// How sure it is that a line is no row of a grid that has `row`.
BoardReader::Sureness BoardReader::sureness(std::string_view line, std::string_view row,
                                            bool below) {
  line = trimmed(line);
  const std::size_t width = width_of(row);
  if (size_in(line) || without_totals(line).size() < line.size()) return Sureness::row;
  if (line.ends_with(':')) return Sureness::sure;
  if (is_decoration(line)) return width_of(line) == width ? Sureness::if_square : Sureness::sure;
  const std::string_view start = line.substr(0, line.find_first_of(" \t,;"));
  const bool is_capitalised = case_of(start) == LetterCase::capitalised &&
                              case_of(row) != LetterCase::capitalised && !start.starts_with("Qu");
  const bool is_prose =
      fields_in(line) > 1 && has_a_word(line) && (fields_in(row) == 1 || !has_a_word(row));
  const bool is_spaced = fields_in(row) > 1;
  const Sureness unless_square = is_capitalised ? Sureness::if_square : Sureness::row;

  std::string tiles;  // Without the characters that cannot be any.
  std::size_t strays = 0;
  for (std::string_view rest = line; !rest.empty();) {
    const std::string character = to_utf8(std::u32string{take_char(rest)});
    grid_.could_be_tiles(character) ? void(tiles += character) : void(++strays);
  }
  if (strays > 0) {
    // As in "ters (3 min)", "pe1s" and "c$at".
    const bool starts_as_row =
        !is_spaced && !is_capitalised && width_of(start) == width && case_of(start) == case_of(row);
    const std::size_t fewest = is_spaced ? fields_in(tiles) : width_of(tiles);
    const bool has_a_slip = !is_prose && tiles.find_first_not_of("#-_ ") != std::string::npos &&
                            fewest <= width &&
                            width <= fewest + (is_spaced || fields_in(line) == 1 ? strays : 0);
    if (starts_as_row && !below) return Sureness::if_square;
    return starts_as_row || has_a_slip ? unless_square : Sureness::sure;
  }
  if (has(line, "/")) return Sureness::row;
  if (is_prose && is_capitalised && !is_spaced && !below &&
      std::cmp_greater(display_width(line), width + 1))
    return Sureness::sure;
  if (is_prose || is_capitalised ||
      (fields_in(line) == 1 && (is_spaced || has(row, "/")) && width_of(line) != width))
    return Sureness::if_square;
  // A last row is often cut short.
  const bool differs = below ? width_of(line) > width + 1 : width_of(line) != width && width > 2;
  return differs && !is_spaced && fields_in(line) == 1 ? Sureness::if_square : Sureness::row;
}

std::size_t BoardReader::width_of(std::string_view line) {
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
