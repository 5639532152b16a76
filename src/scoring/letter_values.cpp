#include <algorithm>
#include <utility>
#include <vector>

#include "board/tile.hpp"
#include "boggle/rules.hpp"
#include "text/literal.hpp"
#include "text/normalizer.hpp"
#include "text/table.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

bool names_letters(std::string_view heading) { return is_one_of(heading, "letter letters tile"); }
bool names_values(std::string_view heading) {
  return is_one_of(heading, "value values points score") || lower_case(heading) == "point value";
}

class ValueReader {
 public:
  explicit ValueReader(Language language) : normalizer_(language) {}

  void add(std::string_view written, Points value) {
    if (is_one_of(written, value == 0 ? "? * _ blank total" : "total point points")) return;
    const std::u32string letters = normalizer_.letters_of(normalizer_.tidy(written));
    if (letters.empty() || letters.size() > 3) throw Error(say::not_a_valued_tile(written));
    const auto [known, is_new] = values_.emplace(to_utf8(letters), value);
    if (known->second != value) throw Error(say::two_values(known->first, known->second, value));
  }

  // Returns false for a title or a heading.
  bool read_line(std::string_view line) {
    if (table_) return read_row(line), true;
    // A table may call its first column #.
    line = line.substr(0, line.find('#', line.find_first_of(table_separators) == 1 ? 1 : 0));
    std::vector<std::string> tokens;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view token = rest.substr(0, rest.find_first_of(" \t,;|:=\"'{}[]()"));
      rest.remove_prefix(std::min(rest.size(), token.size() + 1));
      if (token.find_first_not_of("-`") != std::string_view::npos) tokens.emplace_back(token);
    }
    if (tokens.empty() || is_code_fence(line)) return true;
    // "a,n/a" is no heading, but a letter that lacks its value.
    const bool is_text = !has_any(line, "0123456789") || display_width(tokens[0]) > 5;
    if (!values_.empty() || !is_text || (display_width(tokens[0]) == 1 && tokens[0] != "#"))
      return read_tokens(tokens), true;
    read_heading(line);
    return false;
  }

  // Each pair, member or record is read alone, so that no letter takes another's value.
  void read_literal(const Value& value, std::vector<std::string> tokens = {}) {
    if (const auto* const map = value.as<Value::Map>()) {
      const auto named = [&](auto holds) {
        const auto found = std::find_if(map->begin(), map->end(),
                                        [&](const auto& own) { return holds(own.name); });
        return found == map->end() ? nullptr : &found->value;
      };
      if (named(names_letters) == nullptr && named(names_values) == nullptr) {
        for (const auto& [name, own] : *map) read_literal(own, cells_of(name, ", "));
        return;
      }
      tokens.clear();
      for (const Value* own : {named(names_letters), named(names_values)}) {
        if (own != nullptr) gather(*own, tokens);
      }
    } else {
      gather(value, tokens);
    }
    std::erase(tokens, "");
    read_tokens(tokens);
  }

  bool is_in_a_cell() const { return table_ && table_->is_open(); }

  LetterValues finish() && {
    if (values_.empty()) throw Error(say::no_values());
    return std::move(values_);
  }

 private:
  // Only a heading can tell two columns of numbers apart.
  void read_heading(std::string_view line) {
    const std::string_view separator = separator_of(line).empty() ? " " : separator_of(line);
    const Row heading = cells_of(line, separator);
    const auto letters = std::find_if(heading.begin(), heading.end(), names_letters);
    const auto values = std::find_if(heading.begin(), heading.end(), names_values);
    if (letters == heading.end() || heading.size() < 2) return;
    if (values == heading.end()) {
      const auto names_counts = [](const std::string& name) {
        return is_one_of(name, "count frequency quantity tiles");
      };
      if (std::any_of(heading.begin(), heading.end(), names_counts))
        throw Error(say::no_column_of_values(heading));
      return;
    }
    // Pairs need no heading, even side by side.
    if (heading.size() == 2 || std::any_of(letters + 1, heading.end(), names_letters)) return;
    if (const auto other = std::find_if(values + 1, heading.end(), names_values);
        other != heading.end())
      throw Error(say::two_columns_of_values(*values, *other));
    width_ = heading.size();
    table_.emplace(separator);
    letter_column_ = static_cast<std::size_t>(letters - heading.begin());
    value_column_ = static_cast<std::size_t>(values - heading.begin());
  }

  void read_row(std::string_view line) {
    if (!table_->is_open() && (trimmed(line).starts_with('#') || is_code_fence(line))) return;
    table_->read_line(line, [&](std::size_t column, std::string_view cell) {
      if (column >= width_ && !cell.empty()) throw Error(say::wide_row(width_));
      if (column == letter_column_) letters_ = cell;
      if (column == value_column_) value_ = cell;
    });
    if (table_->is_open() || (letters_.empty() && value_.empty())) return;
    if (value_.empty()) throw Error(say::letter_lacks_value(letters_));
    const Points value = value_in(std::exchange(value_, {}));
    if (letters_.empty() && value > 0) throw Error(say::value_lacks_letter(value));
    for_each_cell(std::exchange(letters_, {}), ", ",
                  [&](std::size_t /*column*/, std::string_view letter) {
                    if (!letter.empty()) add(letter, value);
                  });
  }

  void gather(const Value& value, std::vector<std::string>& tokens) {
    if (value.as<Value::Map>() != nullptr) return read_literal(value);
    if (value.as<Value::List>() == nullptr) {
      for (std::string& token : cells_of(value.is_null() ? "" : value.text_or_literal(), ", "))
        tokens.push_back(std::move(token));
      return;
    }
    for (const Value& item : value.list())
      item.as<Value::List>() != nullptr ? read_literal(item) : gather(item, tokens);
  }

  static Points value_in(std::string_view text) {
    const auto value = whole_number(text.ends_with(".0") ? text.substr(0, text.size() - 2) : text);
    if (!value || *value > max_tile_value) throw Error(say::not_a_value(max_tile_value, text));
    return *value;
  }

  // Letters with their value after them, as in "a=1" and "a,e,i 1", or before, as in "1: a e i".
  void read_tokens(const std::vector<std::string>& tokens) {
    const auto is_value = [](const std::string& token) { return has_any(token, "0123456789"); };
    const auto read_groups = [&](auto token, auto end) {
      while (token != end) {
        if (!is_value(*token)) throw Error(say::letter_lacks_value(*token));
        const Points value = value_in(*token);
        if (++token == end || is_value(*token)) throw Error(say::value_lacks_letter(value));
        for (; token != end && !is_value(*token); ++token) add(*token, value);
      }
    };
    !tokens.empty() && is_value(tokens[0]) ? read_groups(tokens.begin(), tokens.end())
                                           : read_groups(tokens.rbegin(), tokens.rend());
  }

  Normalizer normalizer_;
  LetterValues values_;

  std::optional<TableParser> table_;
  std::size_t width_ = 0;
  std::size_t letter_column_ = 0;
  std::size_t value_column_ = 0;
  std::string letters_;  // Of the row in hand.
  std::string value_;
};

}  // namespace

LetterValues fold_letter_values(const std::vector<std::pair<std::string, Points>>& values,
                                Language language) {
  ValueReader reader(language);
  for (const auto& [letters, value] : values) reader.add(letters, value);
  return std::move(reader).finish();
}

LetterValues read_letter_values(std::istream& input, std::string_view name, Language language,
                                const NoticeHandler& on_notice) {
  const std::string text(Normalizer(language).tidy(
      TextReader(input, name, language, on_notice).read_all(std::size_t{16} << 20)));
  ValueReader reader(language);
  std::size_t line = 0;
  try {
    if (starts_literal(text)) {
      reader.read_literal({parse_literals(text)});
    } else {
      for (std::string_view rest = text; !rest.empty();) {
        ++line;
        const std::string_view own = take_until(rest, '\n');
        if (!reader.read_line(own)) notify(on_notice, say::skipped_heading(trimmed(own)).at(name));
      }
    }
    if (reader.is_in_a_cell()) throw Error(say::open_cell());
    line = 0;
    return std::move(reader).finish();
  } catch (const Error& error) {
    throw error.at(name, std::max(line, error.line()));
  }
}

}  // namespace boggle
