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

std::optional<std::string> markdown_row(std::string_view line) {
  line = trimmed(line);
  if (line.size() < 3 || !line.starts_with('|') || !line.ends_with('|')) return std::nullopt;
  if (line.find_first_not_of("|-: ") == std::string_view::npos &&
      line.find("--") != std::string_view::npos)
    return "";
  std::string row(line.substr(1, line.size() - 2));
  std::replace(row.begin(), row.end(), '|', '\t');
  return row;
}

std::size_t index_of_name(std::string_view name, const std::vector<std::string_view>& names,
                          std::string_view what) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw Error(say::unknown_name(what, name, names));
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace boggle::detail
