#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::detail {

// Splits the lines of a table into cells, as RFC 4180 does: a cell in quotation marks may hold
// separators and line ends, and "" in it is one mark. Spaces around a cell are no part of it. With
// the separator |, a row may be Markdown's, and with a space, several count as one.
class TableParser {
 public:
  // Columns count from 0.
  using Visit = std::function<void(std::size_t column, std::string_view cell)>;

  // Any of `separators` ends a cell.
  explicit TableParser(std::string_view separators) : separators_(separators) {}

  void read_line(std::string_view line, const Visit& visit);
  // The last line ended inside quotation marks, so the next goes on with its row.
  bool is_open() const { return is_open_; }
  // Text followed the mark that closed a cell of several lines, so the first was likely a stray.
  bool has_stray_quote() const { return has_stray_quote_; }

 private:
  void read_quoted(std::string_view& line);

  std::string_view separators_;
  std::size_t column_ = 0;
  std::string quoted_;
  bool is_open_ = false;
  bool has_stray_quote_ = false;
};

using Row = std::vector<std::string>;

// Of a row that is one line. A quotation mark that it does not close is plain text.
void for_each_cell(std::string_view line, std::string_view separators,
                   const TableParser::Visit& visit);
Row cells_of(std::string_view line, std::string_view separators);

// A table has one separator. Where a line has several, the rarer in text is the likelier.
inline constexpr std::string_view table_separators = "\t|;,";
// The first of those that splits the line, or nothing.
std::string_view separator_of(std::string_view line);

}  // namespace boggle::detail
