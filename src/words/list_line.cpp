#include "words/list_line.hpp"

#include <algorithm>
#include <string>

#include "text/strings.hpp"

namespace boggle::detail {

std::string_view take_entry(std::string_view& line) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  // Separators inside a spreadsheet's quotes belong to the entry.
  const std::size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
  std::size_t end = closing == std::string_view::npos ? 0 : closing;
  const auto ends_entry = [&](char c) {
    const bool comment = c == '#' && (end == 0 || line[end - 1] == ' ');
    return comment || c == ',' || c == ';' || c == '\t';
  };
  while (end < line.size() && !ends_entry(line[end])) ++end;
  const std::string_view entry = unquoted(trimmed(line.substr(0, end)));
  line.remove_prefix(end < line.size() && line[end] != '#' ? end + 1 : line.size());
  return entry;
}

std::string_view take_token(std::string_view& text) {
  text = trimmed(text);
  return take_until(text, ' ');
}

bool is_number(std::string_view text) {
  return text.find_first_not_of("0123456789.+-%eE") == std::string_view::npos &&
         text.find_first_of("0123456789") < text.find_first_of("eE");
}

std::string_view without_numbers(std::string_view entry) {
  for (std::size_t at = 0; (at = entry.rfind(' ')) != std::string_view::npos;) {
    if (!is_number(entry.substr(at + 1))) break;
    entry = trimmed(entry.substr(0, at));
  }
  const std::size_t end = std::min(entry.find(' '), entry.size());
  return is_number(entry.substr(0, end)) ? trimmed(entry.substr(end)) : entry;
}

std::string_view without_marks(std::string_view entry) {
  const std::size_t end = entry.find_last_not_of("%!+^&#=<>:~$*?@ ") + 1;
  return end == 0 || entry.size() - end > 3 ? entry : entry.substr(0, end);
}

std::optional<std::size_t> column_of_words(std::string_view line) {
  const auto is_one_of = [](std::string name, std::string_view names) {
    for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return !name.empty() && names.find(" " + name + " ") != std::string_view::npos;
  };
  std::optional<std::size_t> words;
  std::size_t others = 0;
  std::size_t columns = 0;
  for (; !line.empty() && columns < 100; ++columns) {
    const std::string name(take_entry(line).substr(0, 40));
    if (!words && is_one_of(name, " word words headword lemma term ")) words = columns;
    others +=
        is_one_of(name,
                  " definition definitions meaning translation example pos part of speech category "
                  "hint clue notes id rank count freq frequency length points score ")
            ? 1U
            : 0U;
  }
  return others > 0 && 2 * (others + 1) > columns ? words : std::nullopt;
}

}  // namespace boggle::detail
