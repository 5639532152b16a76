#include "stream/contest_reader.hpp"

#include "board/tile.hpp"
#include "boggle/dictionary.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle {
namespace {

char lower(char letter) { return static_cast<char>(letter | 0x20); }

bool is_letter(char c) { return static_cast<unsigned char>(lower(c) - 'a') < 26; }

}  // namespace

std::vector<std::string> ContestReader::read_words() {
  const std::string_view first = next_line();
  const auto count = whole_number(first);
  if (!count) {
    fail("expected the number of words, but found " + (first.empty() ? "nothing" : quoted(first)));
  }
  if (*count > std::int64_t{Dictionary::max_words}) {
    fail("the number of words is over the limit of 10 million");
  }
  word_count_ = static_cast<std::size_t>(*count);

  std::vector<std::string> words;
  while (words.size() < word_count_) {
    const std::string_view line = next_line();
    if (line.empty() || whole_number(line)) {
      fail(concat("expected word ", words.size() + 1, " of ", word_count_, ", but found ",
                  line.empty() ? "the end of the input" : quoted(line), "; check the count"));
    }
    check_letters(line);
    words.emplace_back(line);
    for (char& letter : words.back()) letter = lower(letter);
  }
  return words;
}

std::size_t ContestReader::read_grid(Board& board) {
  const std::string_view header = next_line();
  if (header.empty()) return 0;
  const auto side = whole_number(header);
  if (!side) {
    fail(concat("expected the size of a grid, but found ", quoted(header), "; ",
                grid_count_ == 0 ? concat("are there more words than ", word_count_, "?")
                                 : "has the last grid too many rows?"));
  }
  if (*side == 0) return 0;
  if (*side > Size::max_side) fail("the grid is larger than the limit of 4096x4096");
  const std::size_t first_line = last_line_;
  ++grid_count_;

  const auto width = static_cast<std::size_t>(*side);
  Internals::size(board) = {static_cast<int>(width), static_cast<int>(width)};
  if (Internals::compounds(board).empty()) Internals::compounds(board) = {U"qu"};
  Internals::tiles(board).resize(width * width);
  Tile* out = Internals::tiles(board).data();
  for (std::size_t row = 1; row <= width; ++row) {
    const std::string_view line = next_line();
    if (line.size() != width) {
      if (line.empty() || whole_number(line)) {
        fail(concat("the grid is cut off: expected row ", row, " of ", width, ", but found ",
                    line.empty() ? "the end of the input" : quoted(line)));
      }
      check_letters(line);
      fail(concat("row ", row, " has ", counted(line.size(), "letter"), ", but the grid's size is ",
                  width));
    }
    bool letters_only = true;
    for (const char c : line) {
      letters_only &= is_letter(c);
      *out++ = lower(c) == 'q' ? first_compound : static_cast<Tile>(lower(c));
    }
    if (!letters_only) check_letters(line);
  }
  return first_line;
}

std::string_view ContestReader::next_line() {
  for (std::string_view line; lines_.next(line);) {
    line = trimmed(line);
    if (line.empty()) continue;
    last_line_ = lines_.number();
    return line;
  }
  return {};
}

void ContestReader::check_letters(std::string_view line) const {
  const auto at = static_cast<std::size_t>(std::find_if_not(line.begin(), line.end(), is_letter) -
                                           line.begin());
  if (at == line.size()) return;
  std::string_view rest = line.substr(at);
  take_char(rest);
  fail(concat("expected a letter from a to z, but found ",
              quoted(line.substr(at, line.size() - at - rest.size())), " in ", quoted(line)));
}

void ContestReader::fail(std::string_view cause) const {
  throw Error(cause, text_.name(), last_line_);
}

}  // namespace boggle
