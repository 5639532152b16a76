#include "board/board_forms.hpp"

#include <algorithm>
#include <utility>

#include "text/literal.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_char(text);
  return characters;
}

bool is_board_key(std::string_view key) {
  return key == "board" || key == "grid" || key == "tiles" || key == "letters" || key == "rows" ||
         key == "dice";
}

// The strings of a literal, by the brackets that they are in.
std::vector<std::vector<std::string>> rows_in(std::string_view literal, bool& is_exact) {
  std::vector<std::vector<std::string>> rows;
  std::string key;
  std::size_t brackets = 0;
  std::size_t count = 0;
  walk_literal(literal, [&](const LiteralItem& item) {
    // This program's own JSON names each tile's letters exactly.
    is_exact = is_exact || (item.is_key && item.text == "word_count");
    if (item.is_key || (!item.key.empty() && !is_board_key(item.key))) return;
    if (item.record > 0)
      throw Error(Problem::several_boards, "expected one board, but found several", {}, item.line);
    if (rows.empty()) key = item.key;
    if (item.key != key) return;
    if (++count > 1 << 20) throw Error("a board in JSON or the like is limited to a million tiles");
    if (std::exchange(brackets, item.brackets) != item.brackets) rows.emplace_back();
    const bool is_null = !item.quoted && (item.text == "null" || item.text == "None");
    rows.back().emplace_back(is_null ? "" : trimmed(item.text));
  });
  return rows;
}

}  // namespace

std::string text_of_literal_board(std::string_view literal) {
  bool is_exact = false;
  const auto rows = rows_in(literal, is_exact);
  if (rows.empty()) throw Error("expected rows of tiles, alone or under \"board\", but found none");
  if (rows.size() == 1 && rows[0].size() == 1) return rows[0][0];

  const auto is_single = [](const std::string& tile) { return characters_of(tile).size() <= 1; };
  const auto singles =
      static_cast<std::size_t>(std::count_if(rows[0].begin(), rows[0].end(), is_single));
  const bool strings_are_rows = rows.size() == 1 && !is_exact && 2 * singles < rows[0].size();
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& item : row) {
      const bool is_bare = is_single(item) && !(is_exact && item == "q");
      if (strings_are_rows) {
        text += item + "/";
      } else if (item.empty() || is_bare || item.starts_with('[')) {
        text += (item.empty() ? "." : item) + " ";
      } else {
        text += "[" + item + "] ";
      }
    }
    if (rows.size() > 1 || is_exact) text += '/';
  }
  return text;
}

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

std::optional<std::vector<std::string>> dashes_as_spaces(std::span<const Line> lines) {
  if (lines.size() < 3) return std::nullopt;
  std::vector<std::string> rows;
  for (const Line& line : lines) {
    const std::string_view text = trimmed(line.text);
    const auto dashes = static_cast<std::size_t>(std::count(text.begin(), text.end(), '-'));
    if (dashes + 1 != lines.size() || text.starts_with('-') || text.ends_with('-') ||
        text.find("--") != std::string_view::npos || characters_of(text).size() > 2 * dashes + 2) {
      return std::nullopt;
    }
    std::string& row = rows.emplace_back(text);
    std::replace(row.begin(), row.end(), '-', ' ');
  }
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
  return line.starts_with("> ") ? trimmed(line.substr(2)) : std::string_view();
}

std::size_t start_of_comment(std::string_view line) {
  if (trimmed(line).starts_with("// ")) return 0;
  std::size_t start = std::string_view::npos;
  bool in_brackets = false;
  std::size_t letters = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '#' && (at == 0 || is_separator(line[at - 1]))) {
      const std::size_t after = line.find_first_not_of('#', at);
      const bool stands_alone = after < line.size() && line[after] == ' ';
      // In "a # b # a note", the first is a hole.
      if (stands_alone) start = at;
    }
    in_brackets = c == '[' || (in_brackets && c != ']');
    const bool is_letter =
        !in_brackets && !is_separator(c) && c != '#' && c != '/' && c != ']' && c != '|';
    letters = is_letter ? letters + ((c & 0xC0) != 0x80 ? 1 : 0) : 0;
    if (start != std::string_view::npos && (letters >= 3 || (c >= '0' && c <= '9'))) return start;
  }
  return std::string_view::npos;
}

}  // namespace boggle::detail
