#include "stream/contest_reader.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/bytes.hpp"
#include "boggle/dictionary.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle::detail {
namespace {

char with_case_bit(char letter) { return static_cast<char>(letter | 0x20); }

bool is_letter(char c) { return static_cast<unsigned char>(with_case_bit(c) - 'a') < 26; }

Tile tile_of(char letter) {
  return letter == 'q' ? BoardBuilder::plain_qu : static_cast<Tile>(letter);
}

Message line_or_end(std::string_view line) {
  return line.empty() ? say::end_of_input() : say::quoted(line);
}

Size square(std::size_t side) { return {static_cast<int>(side), static_cast<int>(side)}; }

}  // namespace

std::vector<std::string> ContestReader::read_words() {
  const std::string_view first = next_line();
  const auto count = whole_number(first);
  if (!count) {
    fail(say::no_word_count(first.empty() ? say::nothing() : say::quoted(first)));
  }
  if (*count > std::int64_t{Dictionary::max_words}) {
    fail(say::large_word_count());
  }
  word_count_ = static_cast<std::size_t>(*count);

  std::vector<std::string> words;
  while (words.size() < word_count_) {
    const std::string_view line = next_line();
    if (line.empty() || whole_number(line)) {
      fail(say::missing_word(words.size() + 1, word_count_, line_or_end(line)));
    }
    check_letters(line);
    words.emplace_back(line);
    for (char& letter : words.back()) letter = with_case_bit(letter);
  }
  return words;
}

std::size_t ContestReader::read_grid(Board& board) {
  if (const std::size_t line = lines_.number() + 1; read_tidy_grid(board)) return line;
  const std::string_view header = next_line();
  if (header.empty()) return 0;
  const auto side = whole_number(header);
  if (!side) {
    fail(grid_count_ == 0 ? say::word_for_grid_size(header, word_count_)
                          : say::row_for_grid_size(header));
  }
  if (*side == 0) return 0;
  if (*side > Size::max_side) fail(say::grid_too_large());
  const std::size_t first_line = last_line_;
  ++grid_count_;

  const auto width = static_cast<std::size_t>(*side);
  Tile* out = board_.start_plain(square(width)).data();
  for (std::size_t row = 1; row <= width; ++row) {
    const std::string_view line = next_line();
    if (line.size() != width) {
      if (line.empty() || whole_number(line)) {
        fail(say::grid_cut_off(row, width, line_or_end(line)));
      }
      check_letters(line);
      fail(say::grid_row_length(row, line.size(), width));
    }
    bool letters_only = true;
    for (const char c : line) {
      letters_only &= is_letter(c);
      *out++ = tile_of(with_case_bit(c));
    }
    if (!letters_only) check_letters(line);
  }
  board_.finish(board);
  return first_line;
}

// A small grid in lower case with nothing to trim, which is nearly every grid. Each row is read as
// eight bytes, whatever its length.
bool ContestReader::read_tidy_grid(Board& board) {
  const std::string_view text = lines_.ahead();
  if (text.size() < 2 + 8 * 9 || text[0] < '1' || text[0] > '8' || text[1] != '\n') return false;
  const auto side = static_cast<std::size_t>(text[0] - '0');
  const std::uint64_t row_bytes = ~std::uint64_t{0} >> (64 - 8 * side);
  std::array<char, 64> letters{};
  std::uint64_t outside = 0;
  bool is_broken = false;
  for (std::size_t row = 0; row < side; ++row) {
    const char* const line = &text[2 + row * (side + 1)];
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, line, 8);
    std::memcpy(&letters[row * side], line, 8);
    outside |= outside_a_to_z(bytes);
    is_broken |= line[side] != '\n';
  }
  if (is_broken || (outside & row_bytes) != 0) return false;

  std::array<Tile, 64> tiles;
  std::copy(letters.begin(), letters.end(), tiles.begin());
  if (std::memchr(letters.data(), 'q', side * side) != nullptr)
    std::transform(letters.begin(), letters.end(), tiles.begin(), tile_of);
  board_.write_plain(square(side), tiles.data(), board);
  lines_.skip(2 + side * (side + 1), 1 + side);
  last_line_ = lines_.number();
  ++grid_count_;
  return true;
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
  fail(say::not_a_to_z(line.substr(at, line.size() - at - rest.size()), line));
}

void ContestReader::fail(const Message& cause) const {
  throw Error(cause, text_.name(), last_line_);
}

}  // namespace boggle::detail
