#include "common/types.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <sstream>

#include "text/strings.hpp"

namespace boggle::commands {
namespace {

template <class Whole>
std::optional<Whole> whole_in(std::string_view text) {
  Whole number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

// The items of a list, or the parts of a text between its separators.
Value::List parts_of(const Value& value, char separator) {
  if (const auto* const list = value.as<Value::List>()) return *list;
  Value::List parts;
  const std::string text = value.text_or_literal() + separator;
  for (std::string_view rest = text; !rest.empty();)
    parts.push_back({std::string(detail::trimmed(detail::take_until(rest, separator)))});
  return parts;
}

// One that is far off any board is brought nearer.
std::optional<int> index_in(std::string_view text) {
  constexpr int farthest = 1'000'000'000;
  int index = text.starts_with('-') ? -farthest : farthest;  // Unless the number fits.
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
  return std::clamp(index, -farthest, farthest);
}

// It may lie outside any board.
Cell read_cell(const Value& value) {
  const Value::List parts = parts_of(value, ',');
  const bool is_text = value.as<std::string>() != nullptr;
  std::vector<int> indices;
  for (const Value& part : parts) {
    if (const auto index = index_in(part.text_or_literal()))
      indices.push_back(*index - (is_text ? 1 : 0));
  }
  if (parts.size() == 2 && indices.size() == 2) return {indices[0], indices[1]};
  if (is_text) throw Error(say::not_a_cell(value.text()));
  value.refuse(say::some_cell());
}

bool read_flag(const Value& value) {
  return read_choice(value, {"0", "1", "false", "true"}) % 2 == 1;
}

std::string read_word(const Value& value) { return value.text(); }

std::string read_text(const Value& value) {
  if (value.text_or_literal().empty()) throw Error(say::empty_value());
  return value.text_or_literal();
}

std::chrono::nanoseconds read_seconds(const Value& value) {
  const double seconds = decimal_in(value.text_or_literal()).value_or(0);
  if (seconds <= 0 || seconds > 1e9) throw Error(say::not_seconds(value.text_or_literal()));
  return std::chrono::nanoseconds(static_cast<std::int64_t>(seconds * 1e9));
}

std::uint64_t read_seed(const Value& value) {
  const std::string text = read_text(value);
  return whole_in<std::uint64_t>(text).value_or(seed_from_text(text));
}

Language read_language(const Value& value) { return Language::named(value.text()); }

Size read_size(const Value& value) {
  if (value.as<Value::List>() == nullptr) return Size::parse(value.text_or_literal());
  return Size::parse(detail::joined(read_each<read_text>(value), "x"));
}

std::vector<Path> read_paths(const Value& value) {
  const auto* const list = value.as<Value::List>();
  const auto* const first =
      list == nullptr || list->empty() ? nullptr : list->front().as<Value::List>();
  const bool starts_with_a_cell =
      first != nullptr && !first->empty() && first->front().as<Value::Literal>() != nullptr;
  return starts_with_a_cell ? std::vector<Path>{read_path(value)} : read_each<read_path>(value);
}

std::vector<Points> read_points(const Value& value) {
  std::vector<Points> points;
  for (const Value& part : parts_of(value, ','))
    points.push_back(static_cast<Points>(read_whole(part, 0, 1'000'000'000)));
  if (points.empty()) throw Error(say::empty_value());
  return points;
}

// No files at all would pass for the option's default.
std::vector<File> read_files(const Value& value) {
  std::vector<File> files = read_each<read_file>(value);
  if (files.empty()) throw Error(say::needs_file());
  return files;
}

std::vector<WordList> read_word_lists(const Value& value) {
  const auto* const list = value.as<Value::List>();
  const bool has_words =
      list != nullptr && !list->empty() && list->front().as<std::string>() != nullptr;
  return has_words ? std::vector{read_word_list(value)} : read_each<read_word_list>(value);
}

}  // namespace

std::uint64_t read_whole(const Value& value, std::uint64_t least, std::uint64_t most) {
  std::string_view text = value.text_or_literal();
  if (value.as<Value::Literal>() != nullptr && text.ends_with(".0")) text.remove_suffix(2);
  const auto number = whole_in<std::uint64_t>(text);
  if (!number || *number < least || *number > most)
    throw Error(say::not_in_range(least, most, text));
  return *number;
}

std::optional<double> decimal_in(std::string_view text) {
  std::istringstream input{std::string(text)};
  input.imbue(std::locale::classic());
  double number = 0;
  return input >> number && input.eof() ? std::optional(number) : std::nullopt;
}

std::size_t read_choice(const Value& value, const std::vector<std::string_view>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), value.text_or_literal());
  if (found == choices.end()) throw Error(say::not_a_choice(choices, value.text_or_literal()));
  return static_cast<std::size_t>(found - choices.begin());
}

File read_file(const Value& value) {
  if (const Value* const text = value.find("text"))
    return {value.find("name") == nullptr ? "input" : value.find("name")->text(), text->text()};
  const Value& name = value.find("file") == nullptr ? value : *value.find("file");
  if (name.text().empty()) throw Error(say::empty_value());
  return {name.text()};
}

WordList read_word_list(const Value& value) {
  if (value.as<Value::List>() == nullptr) return {read_file(value)};
  if (value.list().size() == 1 && value.list()[0].as<Value::Map>() != nullptr)
    return {read_file(value.list()[0])};
  return {.words = read_trimmed_texts(value)};
}

Path read_path(const Value& value) {
  Path path;
  for (const Value& cell : parts_of(value, ' ')) {
    if (cell.as<std::string>() == nullptr || !cell.text().empty()) path.push_back(read_cell(cell));
  }
  return path;
}

std::vector<std::string> read_trimmed_texts(const Value& value) {
  std::vector<std::string> texts;
  texts.reserve(value.list().size());
  for (const Value& item : value.list()) {
    const std::string_view text = item.text();
    texts.emplace_back(detail::trimmed(text.substr(0, text.find_last_not_of("\r\n") + 1)));
  }
  return texts;
}

namespace types {

const Type<bool> flag = {{"Flag", "", Takes::nothing}, read_flag};
const Type<std::string> text = {{"Text", "TEXT"}, read_text};
const Type<std::vector<std::string>> words = {{"Texts", "WORD", Takes::several_values},
                                              read_each<read_word>};
const Type<std::chrono::nanoseconds> seconds = {{"Seconds", "SECONDS"}, read_seconds};
const Type<std::uint64_t> seed = {{"Seed", "TEXT"}, read_seed};
const Type<Size> size = {{"SizeInput", "RxC"}, read_size};
const Type<Cell> cell = {{"Cell", "ROW,COL"}, read_cell};
const Type<std::vector<Path>> paths = {{"PathsInput", "ROW,COL ...", Takes::a_group_each_time},
                                       read_paths};
const Type<std::vector<Points>> points = {{"Wholes", "1,1,2,..."}, read_points};
const Type<Language> language = {{"Text", "CODE"}, read_language};
const Type<File> file = {{"FileInput", "FILE"}, read_file};
const Type<std::vector<File>> files = {{"FilesInput", "FILE", Takes::a_value_each_time},
                                       read_files};
const Type<std::vector<WordList>> word_lists = {{"WordsInput", "FILE", Takes::a_value_each_time},
                                                read_word_lists};

}  // namespace types
}  // namespace boggle::commands
