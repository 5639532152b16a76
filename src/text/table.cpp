#include "text/table.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// Empty for the rule below a heading.
std::string_view without_outer_bars(std::string_view line) {
  const std::string_view row = trimmed(line);
  if (row.find_first_not_of("|-: ") == std::string_view::npos && has(row, "--")) return {};
  if (!row.starts_with('|')) return line;
  return row.substr(1, row.size() - (row.size() > 1 && row.ends_with('|') ? 2 : 1));
}

}  // namespace

void TableParser::read_line(std::string_view line, const Visit& visit) {
  if (is_open_) {
    quoted_ += '\n';
  } else {
    column_ = 0;
    if (has(separators_, "|")) line = without_outer_bars(line);
    if (separators_ == " ") line = trimmed(line);
  }
  while (true) {
    if (!is_open_) line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const bool is_quoted = is_open_ || line.starts_with('"');
    if (is_quoted) read_quoted(line);
    if (is_open_) return;
    const std::string_view bare = line.substr(0, line.find_first_of(separators_));
    has_stray_quote_ =
        has_stray_quote_ || (is_quoted && !trimmed(bare).empty() && has(quoted_, "\n"));
    visit(column_++, trimmed(is_quoted ? quoted_.append(bare) : bare));
    if (bare.size() == line.size()) return;
    line.remove_prefix(bare.size() + 1);
  }
}

void TableParser::read_quoted(std::string_view& line) {
  if (!is_open_) {
    quoted_.clear();
    line.remove_prefix(1);
  }
  for (is_open_ = true; is_open_ && !line.empty();) {
    is_open_ = !has(line, "\"");
    quoted_ += take_until(line, '"');
    if (is_open_ || !line.starts_with('"')) return;
    quoted_ += '"';
    line.remove_prefix(1);
    is_open_ = true;
  }
}

void for_each_cell(std::string_view line, std::string_view separators,
                   const TableParser::Visit& visit) {
  TableParser parser(separators);
  if (has(line, "\""))
    parser.read_line(line, [](std::size_t /*column*/, std::string_view /*cell*/) {});
  if (!parser.is_open()) return parser.read_line(line, visit);
  for (std::size_t column = 0; !line.empty(); ++column) {
    const std::string_view cell = line.substr(0, line.find_first_of(separators));
    visit(column, trimmed(cell));
    line.remove_prefix(std::min(line.size(), cell.size() + 1));
  }
}

Row cells_of(std::string_view line, std::string_view separators) {
  Row cells;
  for_each_cell(line, separators,
                [&](std::size_t /*column*/, std::string_view cell) { cells.emplace_back(cell); });
  return cells;
}

std::string_view separator_of(std::string_view line) {
  std::string unquoted;
  for (bool inside = false; !line.empty(); inside = !inside) {
    const std::string_view part = take_until(line, '"');
    if (!inside) unquoted += part;
  }
  const std::size_t first = table_separators.find_first_of(unquoted);
  return first == std::string_view::npos ? "" : table_separators.substr(first, 1);
}

}  // namespace boggle::detail
