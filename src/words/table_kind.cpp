// The part of ListSample that tells a table, its separator and its heading.

#include "text/strings.hpp"
#include "words/list_sample.hpp"

namespace boggle::detail {

std::vector<Row> ListSample::rows_from(std::size_t first, std::string_view separator) const {
  std::vector<Row> rows;
  TableParser parser(separator);
  for (std::size_t i = first; i < lines_.size(); ++i) {
    if (!parser.is_open()) rows.emplace_back();
    parser.read_line(lines_[i].whole, [&](std::size_t /*column*/, std::string_view cell) {
      rows.back().emplace_back(cell);
    });
  }
  return rows;
}

// A few lines of title may stand above the heading, but no line that is plainly of words.
std::optional<ListKind> ListSample::table_with_heading(bool is_table) {
  std::size_t words_above = 0;
  bool has_number_above = false;  // As in "Term 1, 2026", or in a first row of data.
  for (doubted_ = 0; doubted_ < std::min<std::size_t>(lines_.size(), 6) && words_above < 2;
       ++doubted_) {
    const SampleLine& line = lines_[doubted_];
    std::string_view separator = separator_of(line.text);
    if (separator.empty() && heads_aligned_columns(line.text)) separator = " ";
    if (separator.empty() && is_table)
      separator = has(line.text, " ") && lower_case(line.text) != lower_case(columns_.wanted())
                      ? " "
                      : "\t";
    std::vector<Row> rows = separator.empty() ? std::vector<Row>() : rows_from(doubted_, separator);
    // R and pandas give the rows' numbers no heading.
    const auto is_numbered = [&](const Row& row) {
      return row.size() == rows[0].size() + 1 && is_number(row[0]);
    };
    if (rows.size() > 1 && columns_.named_in(rows[0]) &&
        std::all_of(rows.begin() + 1, rows.end(), is_numbered))
      rows[0].emplace(rows[0].begin());
    const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
    if (!rows.empty() && !rows[0].empty() &&
        (is_table || std::count_if(rows[0].begin(), rows[0].end(), is_filled) > 1 ||
         names_words(joined(rows[0], "")))) {
      const auto body = std::span(rows).subspan(1);
      if (columns_.is_heading(rows[0], body) && (!has_number_above || columns_.named_in(rows[0]))) {
        if (!is_table && could_be_words(rows[0], body, words_above > 0)) break;
        ListKind kind = starting_at(doubted_, {.format = ListFormat::table,
                                               .separator = separator,
                                               .column = columns_.under(rows[0], body),
                                               .heading = rows[0],
                                               .heading_line = std::string(line.whole)});
        ++kind.first_line;
        return kind;
      }
      has_number_above = has_number_above || std::any_of(rows[0].begin(), rows[0].end(), is_number);
      if (has_number_above && !sense_.starts_with_capital(unquoted(rows[0][0]))) break;
    }
    const std::size_t words = sense_.words_listed_in(line.text);
    if (!sense_.starts_with_capital(line.text) ||
        (words > 1 && sense_.starts_with_capital(lines_.back().text)))
      words_above += words;
  }
  doubted_ = 0;
  return std::nullopt;
}

// As "word  level" does.
bool ListSample::heads_aligned_columns(std::string_view line) const {
  const Row heading = cells_of(line, " ");
  const auto is_as_wide = [&](std::string_view own) {
    return cells_of(own, " ").size() == heading.size();
  };
  return std::any_of(heading.begin(), heading.end(), names_words) &&
         std::any_of(heading.begin(), heading.end(), names_other_column) &&
         4 * count(is_as_wide) > 3 * lines_.size();
}

// "word, sword" may be a heading, or the first of some words that were typed. A player loses no
// word by being ruled on all.
bool ListSample::could_be_words(const Row& heading, std::span<const Row> rows,
                                bool is_below_a_word) {
  const auto is_word = [&](const std::string& cell) {
    return cell.empty() || sense_.is_word(cell);
  };
  const auto has_only_words = [&](const Row& row) {
    return std::all_of(row.begin(), row.end(), is_word);
  };
  const auto is_wider = [&](const Row& row) {
    return row.size() > heading.size() && !row.back().empty();
  };
  if (!has_only_words(heading) || !std::all_of(rows.begin(), rows.end(), has_only_words))
    return false;
  const bool is_claimed = reading_.purpose == ListReading::claims;
  if (std::none_of(heading.begin(), heading.end(), names_words))
    return !sense_.starts_with_capital(heading[0]) ||
           sense_.starts_with_capital(lines_.back().text);
  const bool looks_typed = (is_claimed || is_below_a_word || has(lines_[doubted_].text, ", ")) &&
                           std::none_of(heading.begin(), heading.end(), names_other_column);
  if (!looks_typed && std::none_of(rows.begin(), rows.end(), is_wider)) return false;
  if (is_claimed) return true;
  columns_.refuse(ColumnFinder::only(heading[columns_.under(heading, rows)]),
                  ColumnFinder::every_cell());
}

// The first separator that most lines have.
std::string_view ListSample::common_separator() const {
  for (std::size_t i = 0; i < table_separators.size(); ++i) {
    const std::string_view separator = table_separators.substr(i, 1);
    if (2 * count([&](std::string_view line) {
          return has(line, separator) && cells_of(line, separator).size() > 1;
        }) >
        lines_.size())
      return separator;
  }
  return {};
}

// One option serves several files, of which some may be no tables.
ListKind ListSample::table_as_given() {
  std::string_view separator = common_separator();
  if (separator.empty() &&
      2 * count([](std::string_view line) { return has(line, " "); }) > lines_.size() &&
      columns_.wanted_index())
    separator = " ";
  if (separator.empty()) {
    ListKind kind = plain(true);
    if (reading_.purpose != ListReading::to_plant || !columns_.wanted().empty())
      kind.notices.push_back(say::is_no_table());
    return kind;
  }
  const std::size_t first = has(lines_[0].text, separator) ? 0 : 1;
  const std::vector<Row> rows = rows_from(doubted_ = first, separator);
  const auto column = columns_.among(rows);
  return starting_at(first,
                     {.format = ListFormat::table,
                      .separator = separator,
                      .column = column ? *column : columns_.under(Row(rows[0].size()), rows)});
}

std::optional<ListKind> ListSample::table_without_heading() {
  const std::string_view separator = common_separator();
  if (separator.empty()) return std::nullopt;
  const std::vector<Row> rows = rows_from(0, separator);
  const auto is_pair = [](const Row& row) { return row.size() == 2; };
  // "oath | vow" has a definition.
  const bool has_pairs = separator == "|" && !lines_[0].text.starts_with('|') && rows.size() > 1 &&
                         std::all_of(rows.begin(), rows.end(), is_pair) &&
                         sense_.is_word(rows[0][0]);
  const auto column = has_pairs ? 0 : columns_.among(rows);
  return column ? std::optional(ListKind{
                      .format = ListFormat::table, .separator = separator, .column = *column})
                : std::nullopt;
}

// "Nouns,Verbs" stands above words alone, but "English,French" and flashcards do not.
bool ListSample::could_have_one_column_of_words() {
  const std::string_view separator = common_separator();
  if (separator.empty() || lines_.size() < 3 || reading_.options == nullptr) return false;
  const auto is_pair = [&](std::string_view line) {
    return sense_.words_listed_in(line) == 2 && !has(line, ", ");
  };
  const Row first = cells_of(lines_[0].text, separator);
  const auto is_heading = [&](const std::string& cell) { return sense_.starts_with_capital(cell); };
  return (first.size() == 2 && 4 * count(is_pair) > 3 * lines_.size()) ||
         (first.size() > 1 && std::all_of(first.begin(), first.end(), is_heading) &&
          !sense_.starts_with_capital(unquoted(cells_of(lines_[1].text, separator)[0])));
}

}  // namespace boggle::detail
