#include "boggle/board.hpp"

#include <algorithm>
#include <array>

#include "board/board_reader.hpp"
#include "board/bonus_text.hpp"
#include "board/tile.hpp"
#include "text/normalizer.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

std::u32string_view text_at(const Board& board, Cell cell) {
  if (!is_inside(cell, board.size())) {
    throw Error(say::cell_outside(cell.row, cell.column, to_string(board.size())));
  }
  return text_of(tiles_of(board)[index_of(cell, board.size())], board);
}

// Whether this one character, written bare, would be read as something else.
bool is_misread_alone(char32_t code, bool q_is_qu) {
  if (code < 0x80) return code == 'q' && q_is_qu;
  return unicode::joins_previous(code, unicode::kind(code));
}

Marks marks_at(const Board& board, Cell cell) {
  text_at(board, cell);  // Throws if the cell is outside.
  return marks_of(board).empty() ? 0 : marks_of(board)[index_of(cell, board.size())];
}

// ":10:dw"
std::string suffix_for(Marks marks) {
  const auto value = value_in(marks);
  const std::string_view bonus = name_of(bonus_in(marks));
  return concat(value ? concat(":", *value) : "", bonus.empty() ? "" : ":", bonus);
}

}  // namespace

std::string_view name_of(Bonus bonus) {
  constexpr std::array<std::string_view, 5> names = {"", "dl", "tl", "dw", "tw"};
  return names.at(static_cast<std::size_t>(bonus));
}

Board Board::parse(std::string_view text, const BoardOptions& options) {
  Board board;
  BoardReader(options).read(text, board);
  return board;
}

Board Board::read(std::istream& input, std::string_view name, const BoardOptions& options) {
  const std::string text = TextReader(input, name, options.language, options.on_notice)
                               .read_all(TextReader::max_line_bytes);
  Board board;
  BoardReader(options, name).read(text, board);
  return board;
}

std::string Board::tile(Cell cell) const { return to_utf8(text_at(*this, cell)); }

Bonus Board::bonus(Cell cell) const { return bonus_in(marks_at(*this, cell)); }

std::optional<int> Board::value(Cell cell) const { return value_in(marks_at(*this, cell)); }

std::string Board::marked_tile(Cell cell) const {
  return marks_.empty() ? tile(cell) : tile(cell) + suffix_for(marks_at(*this, cell));
}

std::string Board::label(Cell cell) const {
  std::u32string text(text_at(*this, cell));
  // In a single column there are no spaces to show that a tile has several letters.
  const bool bracketed = text.size() == 1
                             ? is_misread_alone(text[0], q_is_qu_)
                             : text.find(face_separator) != std::u32string::npos ||
                                   size_.columns == 1 || ends_like_a_bonus(to_utf8(text));
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == 0 || text[i - 1] == face_separator || (i == 1 && is_last_only(text)))
      text[i] = capital_of(text[i], language_);
  }
  const std::string marked = to_utf8(text) + suffix_for(marks_at(*this, cell));
  return bracketed ? concat("[", marked, "]") : marked;
}

std::string Board::to_string() const {
  std::string line;
  line.reserve(tiles_.size() + static_cast<std::size_t>(size_.rows));
  for (std::size_t i = 0, column = 0; i < tiles_.size(); ++i, ++column) {
    if (column == static_cast<std::size_t>(size_.columns)) {
      line += '/';
      column = 0;
    }
    const std::u32string_view text = text_of(tiles_[i], *this);
    if (tiles_[i] < 0x80 && tiles_[i] != 'q' && marks_.empty()) {
      line += static_cast<char>(tiles_[i]);
    } else if (!marks_.empty() && marks_[i] != 0) {
      line += concat("[", to_utf8(text), suffix_for(marks_[i]), "]");
    } else if (text == U"qu" && q_is_qu_) {
      line += 'q';
    } else if (text.size() == 1 && !is_misread_alone(text[0], q_is_qu_)) {
      append_utf8(line, text[0]);
    } else {
      line += concat("[", to_utf8(text), "]");
    }
  }
  if (size_.rows == 1 && size_.columns > 1) line += '/';
  return line;
}

bool Board::operator==(const Board& other) const {
  return size_ == other.size_ && language_ == other.language_ && marks_ == other.marks_ &&
         std::equal(
             tiles_.begin(), tiles_.end(), other.tiles_.begin(),
             [&](const Tile& a, const Tile& b) { return text_of(a, *this) == text_of(b, other); });
}

}  // namespace boggle
