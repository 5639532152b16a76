#include "common/json.hpp"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>
#include <numeric>

#include "common/context.hpp"

namespace boggle::commands {
namespace {

std::vector<int> up_to(int count) {
  std::vector<int> numbers(static_cast<std::size_t>(count));
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

// Returns false if the board is to be written out.
bool hand_over(Json& json, const Board& board) {
  if (json.boards == nullptr) return false;
  json.value(json.boards->size());
  json.boards->push_back(board);
  return true;
}

// Plain text is a string, and a list an array.
void write_argument(Json& json, const Message& argument) {
  if (argument.code() == detail::list_wording.name) {
    json.array(argument.arguments(), [&](const Message& item) { write_argument(json, item); });
  } else {
    argument.code().empty() ? json.value(argument.text()) : json.value(argument);
  }
}

bool needs_no_escape(std::string_view text) {
  bool is_plain = true;
  for (const char c : text) is_plain &= c >= ' ' && c <= '~' && c != '"' && c != '\\';
  return is_plain;
}

// A few hundred bytes, gathered with no test for room. Most of a stream's bytes pass through it.
class Scrap {
 public:
  static constexpr std::size_t longest = 32;  // Of a word in bytes, and of a path in cells.

  static bool takes(const std::vector<Cell>& path) {
    bool is_near = true;
    for (const auto [row, column] : path)
      is_near &= std::max(static_cast<unsigned>(row), static_cast<unsigned>(column)) < 10;
    return is_near && !path.empty() && path.size() <= longest;
  }

  Scrap& operator<<(std::string_view text) {
    end_ = std::copy(text.begin(), text.end(), end_);
    return *this;
  }
  Scrap& operator<<(Points number) {
    end_ = std::to_chars(end_, end_ + 20, number).ptr;
    return *this;
  }
  Scrap& operator<<(const std::vector<Cell>& path) {
    char* end = end_;
    *end++ = '[';
    for (const auto [row, column] : path) {
      end = std::copy_n("[0,0],", 6, end);
      end[-5] = static_cast<char>('0' + row);
      end[-3] = static_cast<char>('0' + column);
    }
    end[-1] = ']';
    end_ = end;
    return *this;
  }
  void append_to(std::string& text) const {
    text.append(bytes_.data(), static_cast<std::size_t>(end_ - bytes_.data()));
  }

 private:
  std::array<char, 160 + 7 * longest> bytes_;
  char* end_ = bytes_.data();
};

// As write_word would. Returns false for a word that is out of the ordinary.
bool write_short_word(Json& json, const Word& word, bool marks_common) {
  if (word.text.size() > Scrap::longest || !word.other_spellings.empty() ||
      !needs_no_escape(word.text) || !Scrap::takes(word.path))
    return false;
  Scrap scrap;
  scrap << R"({"word":")" << word.text << R"(","points":)" << word.points << R"(,"length":)"
        << word.length;
  if (marks_common) scrap << (word.common ? R"(,"common":true)" : R"(,"common":false)");
  if (word.grade > 0) scrap << R"(,"grade":)" << word.grade;
  (scrap << R"(,"path":)" << word.path << "}").append_to(json.text);
  return true;
}

void write_word(Json& json, const Word& word, bool marks_common, bool all_paths) {
  json.object([&] {
    json.key("word", word.text);
    json.key("points", word.points);
    json.key("length", word.length);
    if (marks_common) json.key("common", word.common);
    if (word.grade > 0) json.key("grade", word.grade);
    if (!word.other_spellings.empty()) {
      std::vector<std::string> spellings = word.other_spellings;
      spellings.insert(spellings.begin(), word.text);
      json.key("spellings", spellings);
    }
    json.key("path", word.path);
    if (all_paths) json.key("paths", word.paths);
    if (all_paths) json.key("more_paths", word.more_paths);
  });
}

}  // namespace

void write(Json& json, std::string_view text) {
  if (needs_no_escape(text)) {
    (json.text += '"').append(text) += '"';
    return;
  }
  // Escaping all but ASCII is the only way to keep some control characters off a terminal.
  const bool ascii_only = printable(text) != text;
  json.text +=
      nlohmann::json(text).dump(-1, ' ', ascii_only, nlohmann::json::error_handler_t::replace);
}

void write(Json& json, double number) {
  const std::string text = nlohmann::json(number).dump();
  json.text.append(text, 0, text.size() - (text.ends_with(".0") ? 2 : 0));
}

void write(Json& json, const std::vector<Cell>& path) {
  if (Scrap scrap; Scrap::takes(path)) return (scrap << path).append_to(json.text);
  json.array(path, [&](Cell cell) {
    json.array(std::array{cell.row, cell.column}, [&](int index) { json.value(index); });
  });
}

void write(Json& json, const Board& board) {
  if (!hand_over(json, board)) json.value(board.to_string());
}

void write_tiles(Json& json, const Board& board) {
  if (hand_over(json, board)) return;
  // A huge board has millions of tiles. In its line of text, a plain letter stands for itself.
  const std::string line = board.to_string();
  const auto is_plain = [](char c) { return c >= 'a' && c <= 'z' && c != 'q'; };
  const char* next = line.c_str();
  json.array(up_to(board.size().rows), [&](int row) {
    json.text += '[';
    for (int column = 0; column < board.size().columns;) {
      const auto run = std::find_if_not(next, line.c_str() + line.size(), is_plain) - next;
      json.text.append(4 * static_cast<std::size_t>(run), '"');
      for (auto out = json.text.end() - 4 * run; out != json.text.end(); out += 4, ++column) {
        out[1] = *next++;
        out[3] = ',';
      }
      if (run > 0) continue;
      json.value(board.marked_tile({row, column++}));
      json.text += ',';
      if (*next == '[') next = std::strchr(next, ']');
      while ((*++next & 0xC0) == 0x80) continue;
    }
    json.text.back() = ']';
    ++next;  // The slash.
  });
}

void write(Json& json, const PlantedWord& word) {
  json.object([&] {
    json.key("word", word.text);
    json.key("path", word.path);
    if (word.spangram) json.key("spangram", true);
  });
}

void write(Json& json, const ScoredBoard& scored) { write_score(json, scored.board, scored.score); }

void write(Json& json, const Message& message) {
  json.object([&] {
    json.key("code", message.code());
    json.key("arguments", [&] {
      json.array(message.arguments(), [&](const Message& own) { write_argument(json, own); });
    });
    json.key("kind", name_of(message.kind()));
    json.key("source", printable(message.source()));
    json.key("line", message.line());
    json.key("cause", message.cause());
    json.key("text", worded(message));
  });
}

void write_words(Json& json, const std::vector<Word>& words, bool marks_common, bool all_paths) {
  json.array(words, [&](const Word& word) {
    json.new_line();
    if (all_paths || !write_short_word(json, word, marks_common))
      write_word(json, word, marks_common, all_paths);
  });
}

}  // namespace boggle::commands
