#include "words/list_kind.hpp"

#include <algorithm>
#include <set>

#include "text/strings.hpp"
#include "words/list_sample.hpp"

namespace boggle::detail {
namespace {

ListKind hunspell() { return {ListFormat::hunspell, 1, {say::took_stems()}}; }

bool is_bare_word(std::string_view line) {
  return std::all_of(line.begin(), line.end(), [](char c) { return c >= 'a' && c <= 'z'; });
}

ColumnFinder::Reading with_definitions() {
  return {say::words_with_definitions(), say::give_list_format("definitions")};
}

}  // namespace

ListSample::ListSample(std::string_view start, const ListReading& reading, WordSense& sense)
    : reading_(reading), sense_(sense), columns_(sense, reading.options) {
  constexpr std::size_t longest = 4096;
  start = start.substr(0, sample_bytes);
  for (std::size_t number = 1; !start.empty() && lines_.size() < sample_lines; ++number) {
    const std::string_view line = take_until(start, '\n').substr(0, longest);
    // A table may call its first column #.
    const std::string_view text = line.starts_with('#') && line.find_first_of(table_separators) == 1
                                      ? line
                                      : without_comment(line);
    if (text.find_first_not_of("\t|;, \"-:") != std::string_view::npos)
      lines_.push_back({line, text, number});
  }
}

ListKind ListSample::kind() {
  const auto given = reading_.options == nullptr ? std::nullopt : reading_.options->format;
  if (given == ListFormat::hunspell) return hunspell();
  if (given == ListFormat::definitions) return definitions();
  if (given == ListFormat::plain || lines_.empty()) return plain(false);
  const bool is_table = given == ListFormat::table || !columns_.wanted().empty();
  if (auto table = table_with_heading(is_table)) return *table;
  if (is_table) return table_as_given();
  if (reading_.purpose == ListReading::claims) return claims();
  // Most lists are just words, and none of the tests below would find anything in them.
  if (reading_.purpose == ListReading::to_play && count(is_bare_word) == lines_.size())
    return starting_at(has_title() ? 1 : 0, {});
  if (has_stems()) return hunspell();
  if (has_definitions()) return definitions();
  if (auto table = table_without_heading()) return *table;
  ListKind kind = plain(true);
  if (could_have_one_column_of_words()) kind.notices.push_back(say::took_every_cell());
  return kind;
}

ListKind ListSample::starting_at(std::size_t first, ListKind kind) const {
  for (std::size_t i = 0; i < first; ++i)
    kind.notices.push_back(say::skipped_title(lines_[i].text));
  kind.first_line = lines_[first].number;
  return kind;
}

// A player is ruled on every entry, so text beside the words would score.
ListKind ListSample::claims() {
  const auto is_explained = [&](std::string_view line) {
    const auto [head, rest] = split_headword(line);
    const bool is_set_off = starts_with_a_sign(rest) || line.substr(head.size()).starts_with('\t');
    return sense_.is_word(head) && is_set_off && !has(rest, "\t") &&
           is_sentence(trimmed(rest.substr(starts_with_a_sign(rest) ? 1 : 0)));
  };
  if (lines_.size() > 1 && 2 * count(is_explained) > lines_.size())
    columns_.refuse(with_definitions(), ColumnFinder::every_cell());
  return {};
}

// "and/or" and "AC/DC" are no stems with flags.
bool ListSample::has_stems() {
  const std::size_t stems = count([&](std::string_view line) {
    const std::string_view stem = take_until(line, '/');
    const std::string_view flags = line.substr(0, line.find_first_of(" \t"));
    return sense_.is_word(stem) && !sense_.is_in_capitals(stem) &&
           flags.find_first_not_of("abcdefghijklmnopqrstuvwxyz/,;") != std::string_view::npos;
  });
  const auto stated = whole_number(lines_[0].text);
  if (!stated) return stems > 1 && 2 * stems > lines_.size();
  return 5 * stems >= lines_.size() || (stems > 0 && (std::cmp_equal(*stated + 1, lines_.size()) ||
                                                      lines_.size() == sample_lines));
}

bool ListSample::is_defined_by_sign(std::string_view line) {
  const auto [head, rest] = split_headword(line);
  const bool ends_with_forms = rest.ends_with(']') && !has_any(line, table_separators);
  return sense_.is_word(head) && (starts_with_a_sign(rest) || ends_with_forms) &&
         sense_.label_of(line, 3).empty();
}

// In a list in capitals, text in small letters is no entry, however few words have some.
bool ListSample::has_capitals() {
  const auto is_headed = [&](std::string_view line) {
    const std::string_view head = split_headword(line).first;
    return head.size() > 1 && sense_.is_word(head) && sense_.is_in_capitals(head);
  };
  const auto is_defined = [&](std::string_view line) {
    return is_headed(line) && sense_.has_small_letter(line) &&
           sense_.words_listed_in(line) < (has(line, "\t") ? 1000 : 3);
  };
  return 2 * count(is_headed) > lines_.size() && count(is_defined) > 0;
}

bool ListSample::has_definitions() {
  if (has_capitals()) return true;
  if (2 * count([&](std::string_view line) { return is_defined_by_sign(line); }) <= lines_.size())
    return false;
  // "cat - dog - pig", "big: large, huge, great" and "Pets: cat, dog" could be of words alone.
  const auto could_be_a_group = [&](std::string_view line) {
    const auto [head, rest] = split_headword(line);
    if (!has_any(rest.substr(0, 1), ":=-")) return false;
    std::string listed(rest.substr(1));
    std::replace(listed.begin(), listed.end(), rest[0], ',');
    const bool sign_repeats = has(rest.substr(1), rest[0] == '-' ? " - " : rest.substr(0, 1));
    return sense_.words_listed_in(listed) >=
           (sign_repeats || sense_.starts_with_capital(head) ? 2 : 3);
  };
  if (count(could_be_a_group) < lines_.size()) return true;
  columns_.refuse(with_definitions(), ColumnFinder::every_cell());
}

ListKind ListSample::definitions() {
  const std::size_t twins = count([&](std::string_view line) {
    const auto [head, rest] = split_headword(line);
    return sense_.are_alike(
        head, trimmed(rest.substr(has_any(rest.substr(0, 1), table_separators) ? 1 : 0)));
  });
  const std::size_t by_sign =
      count([&](std::string_view line) { return is_defined_by_sign(line); });
  return {.format = ListFormat::definitions,
          .notices = {twins > by_sign ? say::took_second_spellings() : say::took_headwords()},
          .has_signs = 2 * by_sign > lines_.size(),
          .has_capitals = has_capitals()};
}

// Above a numbered list, or "Spelling Words" above words in small letters.
bool ListSample::has_title() {
  const std::string_view first = lines_[0].text;
  const auto is_listed = [](std::string_view line) {
    return without_bullet(line).size() < line.size();
  };
  if (lines_.size() < 2 || has_any(first, table_separators) || is_listed(first)) return false;
  if (count(is_listed) + 1 == lines_.size())
    return sense_.starts_with_capital(first) || first.ends_with(':');
  if (!sense_.starts_with_capital(first) || has(first, ":")) return false;
  bool names_the_list = false;
  bool is_title_case = has(first, " ") && count([&](std::string_view line) {
                                            return sense_.starts_with_capital(line);
                                          }) == 1;
  for_each_token(first, [&](std::string_view token) {
    names_the_list =
        names_the_list || is_one_of(token, "word words list spelling spellings vocabulary");
    is_title_case = is_title_case && (sense_.starts_with_capital(token) || is_number(token));
  });
  if (sense_.is_in_capitals(lines_[1].text) && !has(first, " ")) return false;
  return is_title_case ||
         (names_the_list && (has(first, " ") || reading_.purpose == ListReading::to_plant));
}

// Spaces set words apart only if they do so on every line. Otherwise "ice cream" is one entry.
ListKind ListSample::plain(bool may_be_other) {
  if (lines_.empty() || reading_.purpose == ListReading::claims) return {};
  ListKind kind = starting_at(has_title() ? 1 : 0, {});
  kind.has_numbered_headings =
      reading_.purpose == ListReading::to_plant &&
      2 * count([&](std::string_view line) { return is_numbered_heading(line, sense_); }) <=
          lines_.size();
  std::vector<std::string> phrases;
  std::vector<std::string> tokens;
  std::size_t others = 0;
  bool ends_with_a_word = false;
  for (const auto& [whole, text, number] : lines_) {
    if (number < kind.first_line ||
        (kind.has_numbered_headings && is_numbered_heading(text, sense_)))
      continue;
    std::vector<std::string> entries;
    for_each_entry(trimmed(text.substr(sense_.label_of(text).size())),
                   [&](std::string_view entry) { entries.emplace_back(entry); });
    if (entries.empty()) continue;
    for (const std::string& entry : entries)
      for_each_token(entry, [&](std::string_view token) { tokens.emplace_back(token); });
    const bool is_phrase = entries.size() == 1 && has(entries[0], " ") &&
                           (without_bullet(text).size() == text.size() || is_sentence(entries[0]));
    is_phrase ? phrases.push_back(entries[0]) : void(++others);
    ends_with_a_word = !is_phrase && entries.size() == 1;
  }
  if (phrases.empty()) return kind;

  const std::size_t different = std::set(tokens.begin(), tokens.end()).size();
  const std::size_t repeats = tokens.size() - different;
  const std::size_t line_length = (tokens.size() - others) / phrases.size();
  const bool is_wrapped = (others == 1 && ends_with_a_word && line_length >= 3) ||
                          (others < phrases.size() && line_length >= 6);
  // Thirty real phrases would have some word in common.
  const bool are_no_phrases =
      phrases.size() >= 30 && repeats == 0 &&
      (others < phrases.size() || std::is_sorted(tokens.begin(), tokens.end()));
  if (others > 0 && !is_wrapped && !are_no_phrases) return kind;
  if (may_be_other && is_text(phrases, tokens, repeats > 3 && 5 * repeats > different))
    return definitions();
  // Only words to plant can be phrases, and most of those have two words.
  const bool may_be_phrases = reading_.purpose == ListReading::to_plant && line_length <= 4;
  const ListOptions given = reading_.options != nullptr ? *reading_.options : ListOptions();
  const bool is_table = given.format == ListFormat::table;
  const bool seem_phrases = given.expects_phrases && phrases.size() > 1 &&
                            2 * tokens.size() < 5 * phrases.size() &&
                            count([](std::string_view line) { return has(line, "  "); }) == 0;
  if (may_be_phrases && may_be_other && (is_table || seem_phrases)) {
    if (!is_table) kind.notices.push_back(say::took_lines_as_phrases());
    return kind;
  }
  kind.spaces_separate = true;
  kind.notices.push_back(may_be_phrases ? say::took_phrases_apart() : say::took_side_by_side());
  return kind;
}

// Whether the lines are words with their definitions. Throws if they could be running text.
bool ListSample::is_text(const std::vector<std::string>& lines,
                         const std::vector<std::string>& tokens, bool repeats_words) const {
  const auto is_defined = [](const std::string& line) {
    return starts_with_an_article(split_headword(line).second);
  };
  const auto defined =
      static_cast<std::size_t>(std::count_if(lines.begin(), lines.end(), is_defined));
  if (lines.size() > 1 && 2 * defined > lines.size()) return true;
  const auto stops = std::count_if(tokens.begin(), tokens.end(),
                                   [](const std::string& token) { return token.ends_with('.'); });
  if (!repeats_words && 20 * stops <= std::ssize(tokens) + 20) return false;
  if (lines.size() > 10 && std::is_sorted(lines.begin(), lines.end())) return true;
  columns_.refuse(with_definitions(), {say::running_text(), say::give_list_format("plain")});
}

ListKind kind_of_list(std::string_view start, const ListReading& reading, WordSense& sense) {
  ListSample sample(start, reading, sense);
  try {
    return sample.kind();
  } catch (const Error& error) {
    throw error.at({}, sample.doubted_line());
  }
}

bool is_numbered_heading(std::string_view line, WordSense& sense) {
  const std::size_t digit = line.find_first_of("0123456789");
  return digit != std::string_view::npos && sense.starts_with_capital(line) &&
         line[digit - 1] == ' ' && line.find_first_of(table_separators) > digit &&
         sense.label_of(line).empty();
}

}  // namespace boggle::detail
