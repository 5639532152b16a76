#include "words/columns.hpp"

#include <algorithm>
#include <set>

#include "text/strings.hpp"

namespace boggle::detail {

bool names_words(std::string_view heading) {
  return is_one_of(
      heading, "word words headword lemma mot palabra palavra parola woord wort słowo слово Слово");
}

bool names_other_column(std::string_view heading) {
  return lower_case(heading) == "part of speech" ||
         is_one_of(heading,
                   "definition definitions meaning translation example sentence synonym synonyms "
                   "antonym pos term type category level "
                   "difficulty grade week hint clue notes id index rank count freq frequency "
                   "length points score");
}

// Of one column's cells that are not empty.
struct ColumnFinder::Tally {
  std::size_t cells = 0;
  std::size_t numbers = 0;
  std::size_t words = 0;
  std::size_t sentences = 0;
  std::size_t phrases = 0;  // With the sentences, and with lists of words.
  std::set<std::string_view> different;

  bool mostly(std::size_t count) const { return 2 * count > cells; }
  // As a level or a part of speech does.
  bool repeats() const { return cells >= 3 && 3 * different.size() <= 2 * cells; }
};

std::vector<ColumnFinder::Tally> ColumnFinder::tally(std::span<const Row> rows) const {
  std::vector<Tally> columns;
  for (const Row& row : rows) {
    columns.resize(std::max(columns.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (row[i].empty()) continue;
      const std::string_view text = without_numbers(without_bullet(row[i]));
      ++columns[i].cells;
      columns[i].numbers += text.empty() ? 1U : 0U;
      columns[i].words += sense_.is_word(without_emphasis(text)) ? 1U : 0U;
      columns[i].sentences += is_sentence(text) && sense_.words_listed_in(text) == 0 ? 1U : 0U;
      columns[i].phrases += has_any(text, " ,;\n") ? 1U : 0U;
      columns[i].different.insert(row[i]);
    }
  }
  return columns;
}

std::optional<std::size_t> ColumnFinder::wanted_index() const {
  const auto number = whole_number(wanted());
  if (number == 0) throw Error(say::no_such_column(wanted(), say::columns_from_one()));
  return number
             ? std::optional(static_cast<std::size_t>(std::min<std::int64_t>(*number, 1 << 30) - 1))
             : std::nullopt;
}

std::optional<std::size_t> ColumnFinder::named_in(const Row& heading) const {
  const bool by_name = !wanted().empty() && !wanted_index();
  auto found = std::find_if(heading.begin(), heading.end(), [&](const std::string& name) {
    return by_name ? lower_case(name) == lower_case(wanted()) || sense_.are_alike(name, wanted())
                   : lower_case(name) == "word";
  });
  if (!by_name && found == heading.end())
    found = std::find_if(heading.begin(), heading.end(), names_words);
  return found == heading.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - heading.begin()));
}

bool ColumnFinder::is_heading(const Row& first, std::span<const Row> rows) const {
  if (std::any_of(first.begin(), first.end(), is_number)) return false;
  if (rows.empty())
    return named_in(first) && std::any_of(first.begin(), first.end(), names_other_column);
  if (named_in(first)) return true;
  const std::vector<Tally> columns = tally(rows);
  std::size_t known = 0;
  std::size_t named = 0;
  for (std::size_t i = 0; i < std::min(first.size(), columns.size()); ++i) {
    if (first[i].empty()) continue;
    if (2 * columns[i].cells > rows.size() && columns[i].numbers == columns[i].cells)
      return first.size() == columns.size();
    ++named;
    known += names_other_column(first[i]) || names_words(first[i]) ? 1U : 0U;
  }
  return named > 1 && 2 * known >= named && first.size() == columns.size();
}

std::size_t ColumnFinder::under(const Row& heading, std::span<const Row> rows) const {
  if (wanted_index() && wanted_index() < heading.size()) return *wanted_index();
  if (const auto index = wanted_index() ? std::nullopt : named_in(heading)) {
    const auto is_twin = [&](const std::string& name) {
      return lower_case(name) == lower_case(heading[*index]);
    };
    if (std::count_if(heading.begin(), heading.end(), is_twin) > 1)
      refuse(only(std::to_string(*index + 1)), every_cell());
    return *index;
  }
  if (!wanted().empty()) throw Error(say::no_such_column(wanted(), say::columns_are(heading)));
  const std::vector<Tally> columns = tally(rows);
  std::vector<std::size_t> likely;
  for (const bool takes_any_name : {false, true}) {
    for (std::size_t i = 0; i < std::min(heading.size(), columns.size()); ++i) {
      if (columns[i].mostly(columns[i].words) && !columns[i].repeats() &&
          names_other_column(heading[i]) == takes_any_name)
        likely.push_back(i);
    }
    if (likely.size() == 1) return likely[0];
  }
  if (likely.empty())
    throw Error(heading.empty() ? say::no_usable_word() : say::no_column_of_words(heading));
  const auto reading = [&](std::size_t i) {
    return only(heading[i].empty() ? std::to_string(i + 1) : heading[i]);
  };
  refuse(reading(likely[0]), reading(likely[1]));
}

std::optional<std::size_t> ColumnFinder::among(std::span<const Row> rows,
                                               std::string_view whole) const {
  const std::vector<Tally> columns = tally(rows);
  if (wanted_index() < columns.size() && wanted_index()) return wanted_index();
  if (!wanted().empty())
    throw Error(say::no_such_column(
        wanted(), wanted_index() ? say::column_count(columns.size()) : say::columns_are(rows[0])));
  const auto count = [&](auto holds) {
    return std::count_if(columns.begin(), columns.end(), [&](const Tally& own) {
      return 2 * own.cells > rows.size() && holds(own);
    });
  };
  const auto has_words = [](const Tally& own) { return own.mostly(own.words); };
  const bool has_sentences = count([](const Tally& own) { return own.mostly(own.sentences); }) > 0;
  const auto first = std::find_if(columns.begin(), columns.end(), [&](const Tally& own) {
    return has_words(own) && (!own.repeats() || (has_sentences && count(has_words) == 1));
  });

  if (rows.size() < 2 || first == columns.end()) return std::nullopt;
  const auto index = static_cast<std::size_t>(first - columns.begin());
  if (has_sentences) return index;

  // Phrases are skipped under either reading, so they raise no doubt unless words stand among them.
  const auto has_some_words = [&](const Tally& own) {
    const auto lists_words = [&](std::string_view cell) {
      return sense_.words_listed_in(cell) > 0;
    };
    return own.mostly(own.phrases) &&
           std::any_of(own.different.begin(), own.different.end(), lists_words);
  };
  const bool has_category =
      count([&](const Tally& own) {
        // A word processor's bullets may be the letter o.
        return has_words(own) && own.repeats() && own.different != std::set<std::string_view>{"o"};
      }) > 0;
  const bool is_in_doubt = has_category || (count(has_words) == 1 && count(has_some_words) > 0);
  if (!is_in_doubt || (options_ != nullptr && options_->format == ListFormat::json))
    return std::nullopt;
  refuse(only(std::to_string(index + 1)), every_cell(whole));
}

ColumnFinder::Reading ColumnFinder::every_cell(std::string_view format) {
  return {say::just_words(), say::give_list_format(format)};
}

ColumnFinder::Reading ColumnFinder::only(std::string_view heading_or_number) {
  const auto& description =
      whole_number(heading_or_number) ? say::table_with_words_at : say::table_with_words_in;
  return {description(heading_or_number), say::give_column(heading_or_number)};
}

void ColumnFinder::refuse(const Reading& one, const Reading& other) const {
  throw Error(options_ == nullptr ? say::two_readings(one.description, other.description)
                                  : say::pick_a_reading(one.description, other.description,
                                                        one.option, other.option));
}

}  // namespace boggle::detail
