#include "board/json_board.hpp"

#include <algorithm>

#include "text/literal.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// A null is a hole.
std::vector<std::string> strings_in(const Value& row) {
  std::vector<std::string> strings;
  for (const Value& item : row.list())
    strings.emplace_back(item.is_null() ? "" : trimmed(item.text_or_literal()));
  return strings;
}

bool has_rows(const Value& value) {
  const auto* const list = value.as<Value::List>();
  return list != nullptr && !list->empty() && list->front().as<Value::List>() != nullptr;
}

// A list of tiles, which a program may print for each row in turn.
bool is_one_row(const Value& value) {
  const auto is_tile = [](const Value& item) {
    return item.as<std::string>() != nullptr &&
           (display_width(item.text()) <= 1 || lower_case(item.text()) == "qu");
  };
  const auto* const list = value.as<Value::List>();
  return list != nullptr && !list->empty() && list->size() < 16 && is_tile(list->front());
}

Board read_value(const Value& value, const BoardOptions& options) {
  if (const auto* const map = value.as<Value::Map>()) {
    // This program's own JSON names each tile's letters exactly.
    const bool is_exact = value.find("word_count") != nullptr;
    for (const auto& [name, own] : *map) {
      if (!is_one_of(name, "board grid tiles letters rows dice")) continue;
      if (!is_exact || !has_rows(own)) return read_value(own, options);
      std::vector<std::vector<std::string>> rows;
      for (const Value& row : own.list()) {
        for (std::string& tile : rows.emplace_back(strings_in(row))) {
          if (tile == "q" || tile.starts_with("q:")) tile.insert(0, "[") += ']';
        }
      }
      return Board::from_tiles(rows, options);
    }
    throw Error(say::no_rows_in_literal());
  }
  const Value& only =
      value.as<Value::List>() != nullptr && value.list().size() == 1 && !has_rows(value)
          ? value.list()[0]
          : value;
  if (only.as<Value::Map>() != nullptr) return read_value(only, options);
  if (const auto* const text = only.as<std::string>(); text != nullptr && !starts_literal(*text))
    return Board::parse(*text, options);
  if (!has_rows(value)) {
    const std::vector<std::string> rows = strings_in(value);
    const auto is_board = [](const std::string& row) {
      return row.size() > 4 && has(row, "/") && !has(row, " ");
    };
    if (rows.size() > 1 && std::all_of(rows.begin(), rows.end(), is_board))
      throw Error(say::several_boards());
    return Board::from_rows(rows, options);
  }
  if (has_rows(value.list()[0])) throw Error(say::several_boards());
  std::vector<std::vector<std::string>> rows;
  for (const Value& row : value.list()) rows.push_back(strings_in(row));
  return Board::from_tiles(rows, options);
}

}  // namespace

Board read_json_board(std::string_view text, const BoardOptions& options) {
  constexpr std::size_t max_bytes = std::size_t{16} << 20;
  if (text.size() > max_bytes) throw Error(say::long_literal(max_bytes >> 20));
  Value::List literals = parse_literals(text);
  // A list of words may follow the rows.
  if (literals.size() == 1 || (has_rows(literals[0]) && !has_rows(literals[1])))
    return read_value(literals[0], options);
  if (!std::all_of(literals.begin(), literals.end(), is_one_row))
    throw Error(say::several_boards());
  return read_value({std::move(literals)}, options);
}

}  // namespace boggle::detail
