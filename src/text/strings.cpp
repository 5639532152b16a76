#include "text/strings.hpp"

#include <array>
#include <utility>

namespace boggle::detail {

std::optional<std::int64_t> whole_number(std::string_view text) {
  constexpr std::int64_t huge = 100'000'000'000'000'000;
  if (text.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = std::min(huge, value * 10 + (digit - '0'));
  }
  return value;
}

bool is_number(std::string_view text) {
  return text.find_first_not_of("0123456789.,+-%eE") == std::string_view::npos &&
         text.find_first_of("0123456789") < text.find_first_of("eE");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

bool is_one_of(std::string_view text, std::string_view names) {
  const std::string lower = lower_case(text.substr(0, 40));
  while (!names.empty()) {
    if (take_until(names, ' ') == lower) return true;
  }
  return false;
}

LetterCase case_of(std::string_view text) {
  std::size_t capitals = 0;
  std::size_t small = 0;
  bool starts_with_capital = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_capital = text[i] >= 'A' && text[i] <= 'Z';
    if (capitals + small == 0) starts_with_capital = is_capital;
    capitals += is_capital ? 1 : 0;
    small +=
        text[i] >= 'a' && text[i] <= 'z' && (i == 0 || text.substr(i - 1, 2) != "Qu") ? 1U : 0U;
  }
  if (small == 0 || capitals == 0) return small == 0 ? LetterCase::capitals : LetterCase::small;
  return capitals == 1 && starts_with_capital ? LetterCase::capitalised : LetterCase::mixed;
}

std::string_view unquoted(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> pairs = {
      {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  for (const auto& [open, close] : pairs) {
    if (text.size() >= 2 * open.size() && text.starts_with(open) && text.ends_with(close)) {
      return trimmed(text.substr(open.size(), text.size() - 2 * open.size()));
    }
  }
  return text;
}

std::string_view without_bullet(std::string_view line) {
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  for (const std::string_view bullet : {"- ", "* ", "• ", "•\t", "– ", ") ", ". "}) {
    if (line.substr(digits).starts_with(bullet) &&
        (digits > 0) == (bullet == ") " || bullet == ". ")) {
      return trimmed(line.substr(digits + bullet.size()));
    }
  }
  return line;
}

std::size_t index_of_name(std::string_view name, const std::vector<std::string_view>& names,
                          std::string_view what) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw Error(say::unknown_name(what, name, names));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace boggle::detail
