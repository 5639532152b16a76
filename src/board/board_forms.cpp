#include "board/board_forms.hpp"

#include <algorithm>
#include <utility>

#include "board/bonus_text.hpp"

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_char(text);
  return characters;
}

}  // namespace

std::optional<std::vector<std::string>> spaces_as_holes(std::span<const Line> lines) {
  if (lines.size() < 2 || lines.size() > 256) return std::nullopt;
  std::vector<std::u32string> rows;
  std::size_t indent = std::u32string::npos;
  std::size_t end = 0;
  for (const Line& line : lines) {
    if (line.text.size() > 4096 || line.text.find_first_of("\t,;/[|") != std::string_view::npos)
      return std::nullopt;
    rows.push_back(characters_of(line.text));
    indent = std::min(indent, rows.back().find_first_not_of(' '));
    end = std::max(end, rows.back().find_last_not_of(' ') + 1);
  }
  // Tiles stand in every column, or in every second one.
  std::size_t step = 2;
  for (const std::u32string& row : rows) {
    for (std::size_t at = indent + 1; at < row.size(); at += 2) step = row[at] == ' ' ? step : 1;
  }

  std::vector<std::string> grid;
  bool has_whole_row = false;
  std::size_t late_rows = 0;
  bool has_inner_space = false;
  for (std::u32string& row : rows) {
    // Editors strip trailing spaces, so a row may end as early as it starts late.
    const std::size_t late = row.find_first_not_of(' ') - indent;
    if (row.size() < end && row.size() + late != end) return std::nullopt;
    late_rows += late > 0 ? 1 : 0;
    has_inner_space = has_inner_space || row.find(step == 1 ? U" " : U"   ", indent + late) <
                                             row.find_last_not_of(' ');
    row.resize(end, ' ');
    std::u32string tiles;
    for (std::size_t at = indent; at < end; at += step) tiles += row[at] == ' ' ? '.' : row[at];
    has_whole_row = has_whole_row || tiles.find('.') == std::u32string::npos;
    grid.push_back(to_utf8(tiles));
  }
  // One row that is indented and a tile short is more likely a slip.
  if (!has_inner_space && late_rows < 2) return std::nullopt;
  if (!has_whole_row && grid.size() != characters_of(grid[0]).size()) return std::nullopt;
  return grid;
}

std::optional<std::string> dashes_as_spaces(std::string_view line) {
  if (!has(line, "-") || trimmed(line).ends_with('-')) return std::nullopt;
  std::string row;
  std::size_t tiles = 0;
  for (; !line.empty(); ++tiles) {
    const std::string_view tile = trimmed(take_until(line, '-'));
    if (tile != "Qu" && tile != "QU" && tile != "qu" &&
        characters_of(tile.substr(0, 8)).size() != 1)
      return std::nullopt;
    row.append(tile) += ' ';
  }
  return tiles > 2 ? std::optional(row) : std::nullopt;
}

std::optional<std::string> slashes_as_either(std::string_view line) {
  line = trimmed(line);
  if (std::none_of(line.begin(), line.end(), is_separator)) return std::nullopt;
  std::string text(line);
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(" \t,;", start), text.size());
    std::string_view faces = line.substr(start, end - start);
    faces = faces.substr(0, faces.find(':'));
    const std::size_t slash = faces.find('/');
    if (slash == 0 || slash >= faces.size() - 1 || faces.size() > 9 || faces.empty()) continue;
    std::replace(&text[start], &text[start + faces.size()], '/', '|');
  }
  return text == line ? std::nullopt : std::optional(text);
}

std::optional<std::vector<std::string>> dashes_as_spaces(std::span<const Line> lines) {
  std::vector<std::string> mended;
  std::size_t rows = 0;
  for (const Line& line : lines) {
    mended.emplace_back();
    for (std::string_view rest = trimmed(line.text); !rest.empty(); ++rows) {
      const auto row = dashes_as_spaces(take_until(rest, '/'));
      if (!row) return std::nullopt;
      mended.back() += *row + "/";
    }
  }
  return rows > 1 ? std::optional(mended) : std::nullopt;
}

std::optional<std::vector<std::string>> slashes_as_either(std::span<const Line> lines) {
  const auto has_either = [](const Line& line) { return slashes_as_either(line.text).has_value(); };
  if (std::none_of(lines.begin(), lines.end(), has_either)) return std::nullopt;
  std::vector<std::string> mended;
  for (const Line& line : lines)
    mended.push_back(slashes_as_either(line.text).value_or(std::string(line.text)));
  return mended;
}

std::vector<std::vector<Bonus>> take_bonus_grid(std::vector<Line>& lines) {
  if (lines.empty()) return {};
  std::vector<std::vector<Bonus>> rows;
  // Rows of only D and T may well be letters.
  bool is_plain_to_see = false;
  const auto add_rows = [&](std::string_view text) {
    is_plain_to_see =
        is_plain_to_see || text.find_first_not_of("dtDT/ \t,;") != std::string_view::npos;
    const std::size_t before = rows.size();
    while (!text.empty()) {
      const auto row = read_bonus_row(take_until(text, '/'));
      if (!row || rows.size() > max_rows) return false;
      if (!row->empty()) rows.push_back(*row);
    }
    std::reverse(rows.begin() + static_cast<std::ptrdiff_t>(before), rows.end());
    return true;
  };

  std::string_view& last = lines.back().text;
  if (const std::size_t gap = last.find("//"); gap != std::string_view::npos) {
    if (gap == 0 || !add_rows(last.substr(gap + 2)) || !is_plain_to_see) return {};
    last = last.substr(0, gap);
  } else {
    std::size_t first = lines.size();
    do {
      if (--first == 0 || !add_rows(lines[first].text)) return {};
    } while (lines[first].number <= lines[first - 1].number + 1);
    if (!is_plain_to_see) return {};
    lines.resize(first);
  }
  std::reverse(rows.begin(), rows.end());
  return rows;
}

std::string_view without_totals(std::string_view line) {
  std::string_view rest = trimmed(line);
  if (rest.empty() || rest.back() < '0' || rest.back() > '9') return line;
  for (int column = 0; column < 2; ++column) {
    const std::size_t end = rest.find_last_of("\t,; ");
    if (end == std::string_view::npos || !whole_number(rest.substr(end + 1))) return line;
    rest = trimmed(rest.substr(0, end));
  }
  // "Round 3 4" is a title.
  const bool is_board =
      rest.find('/') != std::string_view::npos || line[line.find(rest) + rest.size()] != ' ';
  if (!is_board || rest.find_first_not_of("0123456789,;\t ") == std::string_view::npos) return line;
  rest = unquoted(rest);
  // Spreadsheets' guard against formulas.
  return rest.starts_with('\'') && !rest.ends_with('\'') ? rest.substr(1) : rest;
}

std::string_view after_speaker(std::string_view line) {
  line = trimmed(line);
  const std::size_t space = line.rfind(": ");
  const std::size_t tab = line.rfind(":\t");
  const std::size_t colon = space == std::string_view::npos ? tab : space;
  if (colon != std::string_view::npos) return trimmed(line.substr(colon + 2));
  if (line.starts_with("> ") ||
      (line.starts_with('<') && line.find("> ") != std::string_view::npos)) {
    return trimmed(line.substr(line.find("> ") + 2));
  }
  // A star is a wildcard.
  const std::string_view item = line.starts_with('*') ? line : without_bullet(line);
  return item.size() < line.size() ? item : std::string_view();
}

namespace {

// The lengths of its runs of letters, outside any brackets.
std::vector<std::size_t> word_lengths_in(std::string_view text) {
  std::vector<std::size_t> lengths = {0};
  bool in_brackets = false;
  for (const char c : text.substr(0, 200)) {
    in_brackets = c == '[' || (in_brackets && c != ']');
    const bool is_letter =
        !in_brackets && ((c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'));
    if (!is_letter) lengths.push_back(0);
    if (is_letter && (c & 0xC0) != 0x80) ++lengths.back();
  }
  return lengths;
}

}  // namespace

bool has_a_word(std::string_view text, std::size_t letters) {
  const std::vector<std::size_t> lengths = word_lengths_in(text);
  return *std::max_element(lengths.begin(), lengths.end()) >= letters;
}

std::size_t start_of_comment(std::string_view line) {
  if (trimmed(line).starts_with("// ")) return 0;
  // In "a # b # a note", the first is a hole.
  std::size_t start = std::string_view::npos;
  for (std::size_t at = line.find('#'), next = 0; at != std::string_view::npos; at = next) {
    const std::size_t after = std::min(line.find_first_not_of('#', at), line.size());
    next = line.find('#', after);
    if ((at == 0 || is_separator(line[at - 1])) && line.substr(after).starts_with(' ')) start = at;
    const std::string_view text = line.substr(after, next - after);
    if (start != std::string_view::npos && (has_a_word(text) || has_any(text, "0123456789")))
      return start;
  }
  return std::string_view::npos;
}

bool is_surely_comment(std::string_view line) {
  if (start_of_comment(line) != 0 || (line.starts_with('#') && has(line, " / "))) return false;
  const std::vector<std::size_t> lengths = word_lengths_in(line);
  const auto words =
      std::count_if(lengths.begin(), lengths.end(), [](std::size_t own) { return own > 1; });
  return line.starts_with("//") || has_a_word(line, 5) ||
         words > std::count(lengths.begin(), lengths.end(), 1);
}

}  // namespace boggle::detail
