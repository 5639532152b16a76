#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "text/catalogue.hpp"

namespace boggle::detail {

// Joins strings and whole numbers into one text.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  const auto append = [&](const auto& part) {
    if constexpr (std::is_integral_v<std::decay_t<decltype(part)>>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (append(parts), ...);
  return text;
}

// "1 tile", "3 tiles".
template <class Whole>
std::string counted(Whole count, std::string_view noun) {
  return concat(count, " ", noun, count == 1 ? "" : "s");
}

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator) {
  std::string text;
  for (const auto& part : texts) text.append(&part == texts.data() ? "" : separator).append(part);
  return text;
}

// Digits only. A huge value is clamped, so that the caller's range check refuses it.
std::optional<std::int64_t> whole_number(std::string_view text);

// Such as "12", "-0.5", "3e-4", "1,234" and "7%".
bool is_number(std::string_view text);

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

// These three know only a to z.
std::string lower_case(std::string_view text);
// Whether, in any case, it is one of the `names`, which have spaces between them.
bool is_one_of(std::string_view text, std::string_view names);
enum class LetterCase : std::uint8_t { capitals, small, capitalised, mixed };
// A u after Q counts for nothing.
LetterCase case_of(std::string_view text);

inline std::string_view trimmed(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || c == '\t'; };
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  return text;
}

// Removes `text` up to and including the first `end`, and returns what came before that.
inline std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

// Removes one pair of straight or curly quotation marks.
std::string_view unquoted(std::string_view text);

// "- oath", "• oath" and "1) oath" are oath.
std::string_view without_bullet(std::string_view line);

template <class Table>
std::vector<std::string_view> names_in(const Table& table) {
  std::vector<std::string_view> names;
  names.reserve(table.size());
  for (const auto& row : table) names.push_back(row.name);
  return names;
}

// The index of `name` among `names`. Otherwise throws an error that lists them.
std::size_t index_of_name(std::string_view name, const std::vector<std::string_view>& names,
                          std::string_view what);

}  // namespace boggle::detail
