#include "boggle/board.hpp"

#include <algorithm>

#include "board/board_reader.hpp"
#include "board/tile.hpp"
#include "text/normalizer.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

std::u32string_view text_at(const Board& board, Cell cell) {
  if (!is_inside(cell, board.size())) {
    throw Error(concat("cell (", cell.row, ", ", cell.column, ") is outside the ",
                       to_string(board.size()), " board"));
  }
  return text_of(tiles_of(board)[index_of(cell, board.size())], board);
}

// Whether this one character, written bare, would be read as something else.
bool is_misread_alone(char32_t code, Language language) {
  if (code < 0x80) return code == 'q' && traits_of(language).q_is_qu;
  return unicode::joins_previous(code, unicode::kind(code));
}

}  // namespace

Board Board::parse(std::string_view text, const BoardOptions& options) {
  Board board;
  BoardReader(options).read(text, board);
  return board;
}

Board Board::read(std::istream& input, std::string_view name, const BoardOptions& options) {
  TextReader reader(input, name, options.language, options.on_notice);
  std::string text;
  for (auto block = reader.next_block(); !block.empty(); block = reader.next_block()) {
    if (text.size() + block.size() > TextReader::max_line_bytes) {
      throw Error("the file is over 128 MiB, too large for a board within the limit of 4096x4096",
                  name);
    }
    text += block;
  }
  Board board;
  BoardReader(options, name).read(text, board);
  return board;
}

std::string Board::tile(Cell cell) const { return to_utf8(text_at(*this, cell)); }

std::string Board::label(Cell cell) const {
  std::u32string text(text_at(*this, cell));
  // In a single column there are no spaces to show that a tile has several letters.
  const bool bracketed =
      text.size() == 1 ? is_misread_alone(text[0], language_)
                       : text.find(face_separator) != std::u32string::npos || size_.columns == 1;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == 0 || text[i - 1] == face_separator) text[i] = capital_of(text[i], language_);
  }
  return bracketed ? concat("[", to_utf8(text), "]") : to_utf8(text);
}

std::string Board::to_string() const {
  std::string line;
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    if (i > 0 && cell_at(i, size_).column == 0) line += '/';
    const std::u32string_view text = text_of(tiles_[i], *this);
    if (text == U"qu" && traits_of(language_).q_is_qu) {
      line += 'q';
    } else if (text.size() == 1 && !is_misread_alone(text[0], language_)) {
      append_utf8(line, text[0]);
    } else {
      line += concat("[", to_utf8(text), "]");
    }
  }
  if (size_.rows == 1 && size_.columns > 1) line += '/';
  return line;
}

bool Board::operator==(const Board& other) const {
  return size_ == other.size_ && language_ == other.language_ &&
         std::equal(
             tiles_.begin(), tiles_.end(), other.tiles_.begin(),
             [&](const Tile& a, const Tile& b) { return text_of(a, *this) == text_of(b, other); });
}

}  // namespace boggle
