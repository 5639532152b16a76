#include "make/generate/words_to_plant.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "boggle/make.hpp"
#include "text/normalizer.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

bool is_in_word(char c) { return (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z'); }

std::string with_plain_apostrophes(std::string_view text) {
  constexpr std::string_view curly = "’";
  std::string result(text);
  for (std::size_t at = 0; (at = result.find(curly, at)) != std::string::npos;)
    result.replace(at, curly.size(), "'");
  return result;
}

// "don't" is planted as dont.
std::string without_inner_marks(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool is_inner =
        i > 0 && i + 1 < text.size() && is_in_word(text[i - 1]) && is_in_word(text[i + 1]);
    if (!is_inner || (text[i] != '\'' && text[i] != '-')) result += text[i];
  }
  return result;
}

// As "Week 12" and "Challenge words:" do.
bool looks_like_heading(std::string_view line) {
  if (line.ends_with(':')) return true;
  const std::size_t digit = line.find_first_of("0123456789");
  return digit != std::string_view::npos && line[0] >= 'A' && line[0] <= 'Z' &&
         line[digit - 1] == ' ' && line.find_first_of(",;\t") > digit;
}

std::vector<std::string> lines_of(std::istream& input, std::string_view name, Language language,
                                  const NoticeHandler& on_notice) {
  constexpr std::size_t max_bytes = std::size_t{1} << 20;
  TextReader text(input, name, language, on_notice);
  text.limit_lines_to(max_bytes);
  LineReader reader(text);
  Normalizer normalizer(language);
  std::vector<std::string> lines;
  std::size_t bytes = 0;
  for (std::string_view line; reader.next(line);) {
    if ((bytes += line.size() + 1) > max_bytes)
      throw Error(say::too_much_to_plant(), name, reader.number());
    lines.push_back(with_plain_apostrophes(trimmed(normalizer.tidy(line))));
  }
  return lines;
}

// A seed's boards depend on the order, which is the dictionary's.
std::vector<std::string> as_written_in(const Dictionary& list,
                                       const std::map<std::string, std::string>& as_written) {
  std::vector<std::string> words = list.words();
  for (std::string& word : words) {
    if (const auto written = as_written.find(word); written != as_written.end())
      word = written->second;
  }
  return words;
}

}  // namespace

std::vector<WordToPlant> detail::words_to_plant(const std::vector<std::string>& words,
                                                Language language) {
  Normalizer normalizer(language);
  std::vector<WordToPlant> result;
  for (const std::string& word : words) {
    const std::string text = with_plain_apostrophes(trimmed(normalizer.tidy(word)));
    result.push_back({text, normalizer.letters_of(without_inner_marks(text))});
    if (result.back().letters.empty() ||
        result.back().letters.size() > Dictionary::max_word_length) {
      throw Error(say::not_a_word_to_plant(word));
    }
  }
  return result;
}

std::vector<std::string> read_words_to_plant(std::istream& input, std::string_view name,
                                             Language language, const NoticeHandler& on_notice) {
  const std::vector<std::string> lines = lines_of(input, name, language, on_notice);
  // Where most lines have a number, those are words with their counts.
  const auto headings = std::count_if(lines.begin(), lines.end(), looks_like_heading);
  const bool has_headings =
      2 * headings <= std::ssize(lines) - std::count(lines.begin(), lines.end(), "");
  std::stringstream list;
  std::map<std::string, std::string> as_written;
  for (const std::string& line : lines) {
    if (has_headings && looks_like_heading(line)) {
      notify(on_notice, say::skipped_heading(line).at(name));
      list << '\n';
      continue;
    }
    list << without_inner_marks(line) << '\n';
    for (auto start = line.begin();
         (start = std::find_if(start, line.end(), is_in_word)) != line.end();) {
      const auto end = std::find_if(start, line.end(),
                                    [](char c) { return !is_in_word(c) && c != '\'' && c != '-'; });
      std::string word(std::exchange(start, end), end);
      word.erase(word.find_last_not_of("'-") + 1);
      as_written.emplace(without_inner_marks(word), word);
    }
  }
  return as_written_in(DictionaryBuilder({language, true, on_notice}).add(list, name).build(),
                       as_written);
}

std::vector<std::string> read_words_to_plant(const std::vector<std::string>& list,
                                             std::string_view name, Language language,
                                             const NoticeHandler& on_notice) {
  std::vector<std::string> entries;
  std::map<std::string, std::string> as_written;
  for (const std::string& given : list) {
    const std::string word = with_plain_apostrophes(given);
    as_written.emplace(entries.emplace_back(without_inner_marks(word)), word);
  }
  const Dictionary words =
      DictionaryBuilder({language, true, on_notice}).add(entries, name).build();
  if (words.size() == 0) throw Error(say::no_usable_word(), name);
  return as_written_in(words, as_written);
}

}  // namespace boggle
