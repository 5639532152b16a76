#include "words/list_kind.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "words/list_line.hpp"

namespace boggle::detail {
namespace {

// As in "oath: a promise", "oath - a promise", "oath (n.) a promise" and "oath n. a promise".
bool sets_off_a_definition(std::string_view rest) {
  const std::string_view text = trimmed(rest);
  if (text.size() < 2) return false;
  for (const std::string_view sign : {":", "=", "|", "(", "[", "- ", "– ", "— "}) {
    if (text.starts_with(sign)) return true;
  }
  const std::string_view first = text.substr(0, text.find(' '));
  return text.ends_with(']') ||
         (first.size() <= 5 && first.ends_with('.') && first.size() < text.size());
}

// "oath<TAB>a promise" has a definition, but "oath, pea, hot oat, hat" has only a phrase.
bool columns_define(std::string_view line) {
  const bool by_tabs = line.find('\t') != std::string_view::npos;
  const bool is_quoted = line.find(",\"") != std::string_view::npos && !line.starts_with('"');
  std::size_t columns = 0;
  std::size_t phrases = 0;
  for (; !line.empty(); ++columns) {
    phrases += without_numbers(take_entry(line)).find(' ') != std::string_view::npos ? 1U : 0U;
  }
  return phrases > 0 && (by_tabs || columns == 2 || is_quoted);
}

// As in "Fruit: apple, pear, plum".
bool is_labelled_group(std::string_view line) {
  const std::size_t colon = line.find(": ");
  if (colon == std::string_view::npos) return false;
  std::size_t entries = 0;
  for (line.remove_prefix(colon + 2); !line.empty(); ++entries) {
    if (take_entry(line).find(' ') != std::string_view::npos) return false;
  }
  return entries > 2;
}

bool has_small_letter(std::string_view text, Normalizer& normalizer) {
  while (!text.empty() && text[0] != '#') {
    const Folded& folded = normalizer.fold(take_char(text));
    if (folded.size > 0 && !folded.capital && folded.source != U'ß') return true;
  }
  return false;
}

bool starts_like_a_definition(std::string_view rest) {
  return std::string_view(" a an the to of one A An The To Of One ")
             .find(concat(" ", take_token(rest).substr(0, 4), " ")) != std::string_view::npos;
}

}  // namespace

std::pair<std::string_view, std::string_view> split_headword(std::string_view line) {
  line = without_numbers(without_bullet(line));
  const std::size_t end = std::min(line.find_first_of(" \t,;:=|(["), line.size());
  return {without_marks(unquoted(line.substr(0, end))), line.substr(end)};
}

bool is_in_capitals(std::string_view text, Normalizer& normalizer) {
  std::string_view rest = text;
  return !text.empty() && normalizer.fold(take_char(rest)).capital &&
         !has_small_letter(text, normalizer);
}

void ListKindFinder::look_at(std::string_view line) {
  if (seen_++ == 0 && whole_number(line)) starts_with_count_ = true;
  line = without_bullet(line);
  std::string_view columns = line;
  const std::string_view first_column = without_numbers(take_entry(columns));
  if (line.starts_with('#') || (first_column.empty() && columns.empty())) return;

  const std::size_t slash = first_column.find('/');
  if (slash < first_column.find(' ') && slash + 1 < first_column.size()) {
    // Without the count, "colour/color" is no stem with flags.
    const auto flags = first_column.substr(slash + 1);
    const bool has_flags = flags.find_first_not_of("abcdefghijklmnopqrstuvwxyz/") != flags.npos;
    ++(starts_with_count_ || has_flags ? stems_ : plain_);
    return;
  }

  const auto [head, rest] = split_headword(line);
  const bool is_phrase =
      without_marks(first_column).find_first_of(" :=|(") != std::string_view::npos;
  if (!is_word(head) || is_labelled_group(line)) {
    plain_ += is_phrase ? 0 : 1;
    return;
  }
  const std::string_view second = without_numbers(trimmed(is_phrase ? rest : columns));
  const bool in_capitals = head.size() > 1 && is_in_capitals(head, normalizer_);
  const bool changes_case = in_capitals && has_small_letter(second, normalizer_);
  if (normalizer_.letters_of(second) == normalizer_.letters_of(head) &&
      (is_phrase || in_capitals)) {
    ++twins_;
  } else if (changes_case || (is_phrase ? sets_off_a_definition(rest) : columns_define(line))) {
    ++defined_;
    defined_in_columns_ += columns.empty() || std::count(line.begin(), line.end(), '\t') == 1 ||
                                   (is_phrase && changes_case)
                               ? 0U
                               : 1U;
  } else if (is_phrase) {
    return look_at_phrase(head, rest);
  } else {
    ++plain_;
    return;
  }
  headed_in_capitals_ += in_capitals ? 1 : 0;
}

void ListKindFinder::look_at_phrase(std::string_view first, std::string_view rest) {
  constexpr std::size_t sample = 5000;
  ++phrases_;
  phrases_like_definitions_ += starts_like_a_definition(rest) ? 1U : 0U;
  phrases_in_order_ += first >= last_first_ ? 1U : 0U;
  last_first_ = first;
  bool is_sorted = true;
  std::string_view previous;
  for (std::string_view token = first; !token.empty(); token = take_token(rest)) {
    if (token.starts_with('#')) break;
    is_sorted = is_sorted && std::exchange(previous, token) < token;
    ++tokens_;
    sentence_ends_ += token.ends_with('.') && !is_number(token) ? 1U : 0U;
    if (tokens_ <= sample && !first_tokens_.emplace(token).second) ++repeats_;
  }
  phrases_sorted_within_ += is_sorted ? 1 : 0;
}

ListKind ListKindFinder::decide(std::size_t words, bool words_in_capitals,
                                bool ends_with_a_word) const {
  const std::size_t plain = words + plain_;
  // One line of entries with commas or tabs between is no table.
  const std::size_t annotated = twins_ + (defined_ == 1 && defined_in_columns_ == 1 ? 0 : defined_);
  if (stems_ > 0 &&
      (starts_with_count_ || (stems_ > 1 && 2 * stems_ > plain + annotated + phrases_))) {
    return ListKind::hunspell;
  }
  // In a list in capitals, text in small letters is no entry, however few words have some.
  const bool stands_out = words_in_capitals && headed_in_capitals_ > 0;
  if (annotated > 0 && annotated >= phrases_ && (annotated > plain || stands_out)) {
    return twins_ > defined_ ? ListKind::second_spellings : ListKind::definitions;
  }

  const bool is_wrapped = plain == 1 && ends_with_a_word;
  const bool has_long_lines = tokens_ >= 3 * phrases_ && (phrases_ > plain || is_wrapped);
  // So many real phrases would not all be in alphabetical order, nor all of different words.
  const bool are_no_phrases =
      phrases_ >= 30 && (20 * phrases_sorted_within_ > 19 * phrases_ ||
                         (phrases_ >= 200 && 2 * phrases_ > plain && repeats_ == 0));
  if (phrases_ == 0 || (plain > 0 && !has_long_lines && !are_no_phrases)) return ListKind::plain;
  const std::size_t lines = phrases_ + annotated;
  if (lines > 1 && 2 * (phrases_like_definitions_ + annotated) > lines)
    return ListKind::definitions;
  // Lists seldom repeat a word, and prose does all the time.
  const bool is_prose =
      (repeats_ > 3 && 5 * repeats_ > first_tokens_.size()) || 20 * sentence_ends_ > tokens_ + 20;
  if (!is_prose) return ListKind::side_by_side;
  if (phrases_ > 10 && 10 * phrases_in_order_ > 9 * phrases_) return ListKind::definitions;
  throw Error(say::prose_or_list());
}

}  // namespace boggle::detail
