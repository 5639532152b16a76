#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/value.hpp"

// What a field of a request may hold. Each type reads the text that the program's option takes, and
// the data that another language has for it. Text counts cells from 1, and data from 0.
namespace boggle::commands {

// On a command line.
enum class Takes : std::uint8_t {
  nothing,
  one_value,
  a_value_each_time,
  several_values,
  four_values,       // With spaces between, they are one value.
  a_group_each_time  // With spaces between, it is one value.
};

struct Form {
  std::string_view name;   // Of the type in Python and TypeScript.
  std::string_view shape;  // In the help, such as "FILE".
  Takes takes = Takes::one_value;
};

template <class Held>
struct Type {
  Form form;
  Held (*read)(const Value&);  // Throws Error.
};

// A name, {"file": name}, or {"text": contents}, which may have a "name" for messages.
struct File {
  std::string name;
  std::optional<std::string> text{};

  bool is_given() const { return !name.empty() || text; }
};

// A file, or the words themselves.
struct WordList {
  File file{};
  std::optional<std::vector<std::string>> words{};
};

using Path = std::vector<Cell>;

// It never reads 010 as eight, or -1 as a huge number.
std::uint64_t read_whole(const Value& value, std::uint64_t least, std::uint64_t most);
// A finite number, with a point and never a comma.
std::optional<double> decimal_in(std::string_view text);
std::size_t read_choice(const Value& value, const std::vector<std::string_view>& choices);
File read_file(const Value& value);
WordList read_word_list(const Value& value);
Path read_path(const Value& value);
// Less the white space around each, which the lines of a file have.
std::vector<std::string> read_trimmed_texts(const Value& value);

// One value, or each of a list.
template <auto read_one>
auto read_each(const Value& value) {
  std::vector<decltype(read_one(value))> all;
  if (value.as<Value::List>() == nullptr)
    all.push_back(read_one(value));
  else
    for (const Value& item : value.list()) all.push_back(read_one(item));
  return all;
}

// For what can be read only once the language and the rules are known.
inline Value as_given(const Value& value) { return value; }

namespace types {

// NOLINTBEGIN(bugprone-dynamic-static-initializers): they are constant, as their definitions show.
extern const Type<bool> flag;
extern const Type<std::string> text;
extern const Type<std::vector<std::string>> words;
extern const Type<std::chrono::nanoseconds> seconds;
extern const Type<std::uint64_t> seed;
extern const Type<Size> size;
extern const Type<Cell> cell;
extern const Type<std::vector<Path>> paths;
extern const Type<std::vector<Points>> points;
extern const Type<Language> language;
extern const Type<File> file;
extern const Type<std::vector<File>> files;
extern const Type<std::vector<WordList>> word_lists;
// NOLINTEND(bugprone-dynamic-static-initializers)
inline constexpr Type<Value> board = {{"BoardInput", "BOARD"}, as_given};
inline constexpr Type<Value> corners = {{"CornersInput", "X,Y X,Y X,Y X,Y", Takes::four_values},
                                        as_given};
inline constexpr Type<File> picture = {{"FileInput", "PICTURE"}, read_file};
inline constexpr Type<Value> boards = {{"BoardsInput", ""}, as_given};

}  // namespace types
}  // namespace boggle::commands
