#include "words/list_text.hpp"

#include <algorithm>

#include "text/literal.hpp"
#include "text/strings.hpp"
#include "text/table.hpp"

namespace boggle::detail {
namespace {

// "1.", "12)" or a bullet.
bool is_numbering(std::string_view token) {
  const bool ends_so = token.ends_with('.') || token.ends_with(')');
  return token == "•" || (ends_so && whole_number(token.substr(0, token.size() - 1)));
}

}  // namespace

std::string_view without_comment(std::string_view line) {
  line = trimmed(line);
  if (line.starts_with('#') || line.starts_with("//") || is_code_fence(line)) return {};
  for (std::size_t at = 0; (at = line.find('#', at + 1)) != std::string_view::npos;) {
    if (has_any(line.substr(at - 1, 1), " \t,;")) return trimmed(line.substr(0, at));
  }
  return line;
}

std::string_view without_emphasis(std::string_view entry) {
  for (const std::string_view mark : {"**", "`"}) {
    if (entry.size() > 2 * mark.size() && entry.starts_with(mark) && entry.ends_with(mark))
      return entry.substr(mark.size(), entry.size() - 2 * mark.size());
  }
  return unquoted(entry);
}

std::string_view without_marks(std::string_view entry) {
  const std::size_t end = entry.find_last_not_of("%!+^&#=<>:~$*?@ ") + 1;
  return end == 0 || entry.size() - end > 3 ? entry : entry.substr(0, end);
}

std::string_view without_numbers(std::string_view entry) {
  for (std::size_t at = 0; (at = entry.rfind(' ')) != std::string_view::npos;) {
    if (!is_number(entry.substr(at + 1))) break;
    entry = trimmed(entry.substr(0, at));
  }
  const std::size_t end = std::min(entry.find(' '), entry.size());
  return is_number(entry.substr(0, end)) ? trimmed(entry.substr(end)) : entry;
}

void for_each_token(std::string_view text, const EntryHandler& visit) {
  while (!(text = trimmed(text)).empty()) visit(take_until(text, ' '));
}

void for_each_numbered(std::string_view cell, const EntryHandler& visit) {
  cell = without_bullet(cell);
  const auto visit_between = [&](const char* start, const char* end) {
    const std::string_view entry =
        without_emphasis(without_numbers(trimmed({start, static_cast<std::size_t>(end - start)})));
    if (!entry.empty()) visit(entry);
  };
  const char* start = cell.data();
  for_each_token(cell, [&](std::string_view token) {
    if (is_numbering(token))
      visit_between(std::exchange(start, token.data() + token.size()), token.data());
  });
  visit_between(start, cell.data() + cell.size());
}

void for_each_entry(std::string_view line, const EntryHandler& visit) {
  for_each_cell(
      without_bullet(line), table_separators,
      [&](std::size_t /*column*/, std::string_view cell) { for_each_numbered(cell, visit); });
}

bool WordSense::has_small_letter(std::string_view text) {
  while (!text.empty()) {
    const Folded& folded = normalizer_.fold(take_char(text));
    if (folded.size > 0 && !folded.capital && folded.source != U'ß') return true;
  }
  return false;
}

std::size_t WordSense::words_listed_in(std::string_view text) {
  std::size_t count = 0;
  bool are_words = true;
  for_each_entry(text, [&](std::string_view entry) {
    ++count;
    are_words = are_words && !has(entry, " ");
  });
  return are_words ? count : 0;
}

std::string_view WordSense::label_of(std::string_view line, std::size_t least_words) {
  const std::string_view label = line.substr(0, line.find(':'));
  std::string_view rest = line.substr(label.size());
  if (rest.empty() || !starts_with_capital(label) || has_any(label, table_separators)) return {};
  if (rest != ":" && !rest.starts_with(": ") && !rest.starts_with(":\t")) return {};
  rest.remove_prefix(1);
  const bool is_label = rest.empty() || has_any(label, "0123456789") ||
                        words_listed_in(rest) >= (has(label, " ") ? 2 : least_words);
  return is_label ? line.substr(0, label.size() + 1) : "";
}

std::pair<std::string_view, std::string_view> split_headword(std::string_view line) {
  line = without_numbers(without_bullet(line));
  const std::size_t end = std::min(line.find_first_of(" \t,;:=|(["), line.size());
  return {without_marks(without_emphasis(line.substr(0, end))), trimmed(line.substr(end))};
}

bool starts_with_a_sign(std::string_view definition) {
  // "ice (cream), hat" has two entries.
  if (definition.size() < 2 || (definition.starts_with('(') && has(definition, "),"))) return false;
  for (const std::string_view sign : {":", "=", "(", "[", "- ", "– ", "— "}) {
    if (definition.starts_with(sign)) return true;
  }
  const std::string_view first = definition.substr(0, definition.find(' '));
  const bool is_abbreviation = first.size() <= 5 && first.ends_with('.') && !is_numbering(first);
  return is_abbreviation && first.size() < definition.size();
}

bool starts_with_an_article(std::string_view text) {
  return has(text, " ") && is_one_of(text.substr(0, text.find(' ')), "a an the to of one");
}

bool is_sentence(std::string_view text) {
  const auto spaces = std::count(text.begin(), text.end(), ' ');
  return spaces >= 3 || (spaces > 0 && (starts_with_an_article(text) || text.ends_with('.') ||
                                        text.ends_with(']')));
}

}  // namespace boggle::detail
