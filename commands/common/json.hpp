#pragma once

#include <array>
#include <charconv>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "boggle/boggle.hpp"

namespace boggle::commands {

// Writes JSON as it goes, since a huge board's would not fit in memory as a tree. A type is written
// by its member `write(Json&)`, or by an overload of `write`.
class Json {
 public:
  // It goes on after `before`. Unless it is `one_line`, each word has a line of its own.
  explicit Json(std::string before = {}, bool one_line = false)
      : text(std::move(before)), one_line_(one_line) {}

  std::string text;
  // May write out and clear the text so far.
  std::function<void(std::string&)> spill{};
  // If it is not null, each board is put there, and only its index is written.
  std::vector<Board>* boards = nullptr;

  // A whole document, with its line end.
  template <class Held>
  Json& operator<<(const Held& held) {
    value(held);
    text += '\n';
    return *this;
  }

  template <class Held>
  void value(const Held& held) {
    if constexpr (std::is_same_v<Held, bool>) {
      text += held ? std::string_view("true") : std::string_view("false");
    } else if constexpr (std::is_integral_v<Held>) {
      std::array<char, 20> digits;
      const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), held).ptr;
      text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    } else if constexpr (std::is_invocable_v<Held>) {
      held();
    } else if constexpr (requires { held.write(*this); }) {
      held.write(*this);
    } else {
      write(*this, held);
    }
  }

  // `write_keys` calls `key` for each.
  template <class WriteKeys>
  void object(WriteKeys write_keys) {
    before_key_ = '{';
    write_keys();
    if (std::exchange(before_key_, ',') == '{') text += '{';
    text += '}';
  }

  // `name` is short, and needs no escape. `held` may be a function that writes the value.
  template <class Held>
  void key(std::string_view name, const Held& held, bool starts_a_line = false) {
    std::array<char, 64> start;
    char* end = start.data();
    *end++ = std::exchange(before_key_, ',');
    if (starts_a_line && !one_line_) *end++ = '\n';
    *end++ = '"';
    end = std::copy(name.begin(), name.end(), end);
    *end++ = '"';
    *end++ = ':';
    // Appending costs more than the writing, so a number goes with its key.
    constexpr bool is_number = std::is_integral_v<Held> && !std::is_same_v<Held, bool>;
    if constexpr (is_number) end = std::to_chars(end, end + 20, held).ptr;
    text.append(start.data(), static_cast<std::size_t>(end - start.data()));
    if constexpr (!is_number) value(held);
  }

  template <class Items, class WriteItem>
  void array(const Items& items, WriteItem write_item) {
    char before = '[';
    for (const auto& item : items) {
      text += std::exchange(before, ',');
      write_item(item);
      if (spill) spill(text);
    }
    if (before == '[') text += '[';
    text += ']';
  }

  // Of pairs, whose names may be any text.
  template <class Pairs>
  void map(const Pairs& pairs) {
    object([&] {
      for (const auto& pair : pairs) {
        text += std::exchange(before_key_, ',');
        value(pair.first);
        text += ':';
        value(pair.second);
      }
    });
  }

  void new_line() {
    if (!one_line_) text += '\n';
  }

 private:
  bool one_line_;
  char before_key_ = ',';
};

void write(Json& json, std::string_view text);
void write(Json& json, double number);

template <class Item>
void write(Json& json, const std::vector<Item>& items) {
  json.array(items, [&](const Item& item) { json.value(item); });
}

template <class Held>
void write(Json& json, const std::optional<Held>& held) {
  held ? json.value(*held) : void(json.text += "null");
}

// The forms of docs/formats.md that several commands have.

void write(Json& json, const std::vector<Cell>& path);
// Its line of text.
void write(Json& json, const Board& board);
void write_tiles(Json& json, const Board& board);
void write(Json& json, const PlantedWord& word);
void write(Json& json, const ScoredBoard& scored);
void write(Json& json, const Message& message);
void write_words(Json& json, const std::vector<Word>& words, bool marks_common,
                 bool all_paths = false);

// `board` is a Board, or its text as it was given.
template <class SomeBoard>
void write_score(Json& json, const SomeBoard& board, const Score& score) {
  json.object([&] {
    json.key("board", board);
    json.key("points", score.points);
    json.key("word_count", score.words);
  });
}

}  // namespace boggle::commands
