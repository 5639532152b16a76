#include <algorithm>
#include <utility>
#include <vector>

#include "board/tile.hpp"
#include "boggle/rules.hpp"
#include "text/literal.hpp"
#include "text/normalizer.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

// "a=1", "A: 1", "a,e,i 1", {"a": 1} and "1: a e i" are all letters beside their value.
class ValueReader {
 public:
  explicit ValueReader(Language language) : normalizer_(language) {}

  void read_line(std::string_view line) {
    line = normalizer_.tidy(line.substr(0, line.find('#')));
    if (is_code_fence(line) || (values_.empty() && !value_ && is_heading(line))) return;
    while (!line.empty()) {
      const std::string_view token = line.substr(0, line.find_first_of(separators));
      line.remove_prefix(std::min(line.size(), token.size() + 1));
      if (!token.empty()) read_token(token);
    }
    if (!waiting_.empty()) throw Error(say::letter_lacks_value(waiting_.back()));
  }

  void add(std::string_view letters, Points value) {
    waiting_.emplace_back(normalizer_.tidy(letters));
    assign(value);
  }

  LetterValues values() && {
    if (values_.empty()) throw Error(say::no_values());
    return std::move(values_);
  }

 private:
  static constexpr std::string_view separators = " \t,;:=\"'{}[]()";

  // "a,n/a" is no heading, but a letter that lacks its value.
  bool is_heading(std::string_view line) {
    if (line.find_first_of("0123456789") != std::string_view::npos) return false;
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(separators)));
    return normalizer_.letters_of(line.substr(0, line.find_first_of(separators))).size() != 1;
  }

  void read_token(std::string_view token) {
    if (token.ends_with(".0")) token.remove_suffix(2);
    if (token.find_first_of("0123456789") == std::string_view::npos) {
      waiting_.emplace_back(token);
      if (value_) assign(*value_);
      return;
    }
    const auto value = whole_number(token);
    if (!value || *value > max_tile_value) {
      throw Error(say::not_a_value(max_tile_value, token));
    }
    if (values_.empty() && waiting_.empty()) value_ = value;
    if (value_) {
      value_ = value;
    } else if (waiting_.empty()) {
      throw Error(say::value_lacks_letter(*value));
    } else {
      assign(*value);
    }
  }

  void assign(Points value) {
    for (const std::string& token : std::exchange(waiting_, {})) {
      if (value == 0 && (token == "?" || token == "*" || token == "_" || token == "blank"))
        continue;
      const std::u32string letters = normalizer_.letters_of(token);
      if (letters.empty() || letters.size() > 3) {
        throw Error(say::not_a_valued_tile(token));
      }
      const auto [known, is_new] = values_.emplace(to_utf8(letters), value);
      if (known->second != value) {
        throw Error(say::two_values(known->first, known->second, value));
      }
    }
  }

  Normalizer normalizer_;
  LetterValues values_;
  std::vector<std::string> waiting_;
  std::optional<Points> value_;  // The latest, where values come first.
};

}  // namespace

LetterValues fold_letter_values(const std::vector<std::pair<std::string, Points>>& values,
                                Language language) {
  ValueReader reader(language);
  for (const auto& [letters, value] : values) reader.add(letters, value);
  return std::move(reader).values();
}

LetterValues read_letter_values(std::istream& input, std::string_view name, Language language) {
  constexpr std::size_t max_lines = 100'000;
  TextReader text(input, name, language);
  text.limit_lines_to(std::size_t{1} << 20);
  LineReader lines(text);
  ValueReader reader(language);
  for (std::string_view line; lines.next(line);) {
    try {
      if (lines.number() > max_lines) throw Error(say::too_many_lines(max_lines));
      reader.read_line(line);
    } catch (const Error& error) {
      throw error.at(name, lines.number());
    }
  }
  try {
    return std::move(reader).values();
  } catch (const Error& error) {
    throw error.at(name);
  }
}

}  // namespace boggle
