#include "board/grid_reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

int side_of(std::size_t tiles) { return static_cast<int>(std::sqrt(static_cast<double>(tiles))); }

// The empty cells that a spreadsheet's row starts with.
std::ptrdiff_t indent_of(std::string_view row) {
  const bool uses_tabs = trimmed(row).find('\t') != std::string_view::npos;
  return std::count_if(row.begin(), std::find_if_not(row.begin(), row.end(), is_separator),
                       [&](char c) { return c == ',' || c == ';' || (c == '\t' && uses_tabs); });
}

}  // namespace

GridReader::GridReader(const BoardOptions& options)
    : given_size_(options.size),
      tiles_(options.language, options.expects_bonuses),
      board_(options.language, options.q) {
  if (given_size_) check_limits(*given_size_);
}

bool GridReader::read_plain(std::string_view text) {
  size_ = given_size_;
  const char row_end = text.ends_with('\n') ? '\n' : '/';
  if (row_end == '\n') text.remove_suffix(1);
  const std::size_t width = std::min(text.find(row_end), text.size());
  const std::size_t rows = (text.size() + 1) / (width + 1);
  if (width == 0 || rows * (width + 1) != text.size() + 1) return false;
  const std::optional<Size> size =
      rows == 1 ? shape_of_run(width) : Size{static_cast<int>(rows), static_cast<int>(width)};
  if (!size || (size_ && size != size_) || std::max(size->rows, size->columns) > Size::max_side)
    return false;

  Tile* out = board_.start_plain(*size).data();
  const Tile q = board_.q_is_qu() ? BoardBuilder::plain_qu : 'q';
  Tile strays = 0;
  for (std::size_t start = 0; start < text.size() && strays == 0; start += width + 1) {
    strays |= start > 0 && text[start - 1] != row_end ? 1U : 0U;
    for (const char c : std::string_view(&text[start], width)) {
      const Tile letter = static_cast<unsigned char>(c);
      strays |= letter - 'a' >= 26 ? 1U : 0U;
      *out++ = letter == 'q' ? q : letter;
    }
  }
  return strays == 0;
}

void GridReader::read(std::span<const Line> lines) {
  rows_.assign(lines.begin(), lines.end());
  size_ = given_size_;
  line_ = lines.empty() ? 0 : lines[0].number;
  try {
    read_shape();
  } catch (const Error& error) {
    throw error.at({}, line_);
  }
}

void GridReader::read_shape() {
  split_rows();
  take_size_header();
  if (rows_.empty()) throw Error(say::no_board());
  if (rows_.size() == 1 && !has_slash_) {
    read_one_line(rows_[0]);
  } else {
    read_rows();
  }
  check_limits(board_.size());
  if (size_ && board_.size() != *size_) {
    line_ = rows_[0].number;
    throw Error(say::sizes_differ(size_origin(), say::board_size(to_string(board_.size()))));
  }
}

void GridReader::split_rows() {
  has_slash_ = std::any_of(rows_.begin(), rows_.end(), [](const Line& row) {
    return row.text.find('/') != std::string_view::npos;
  });
  if (!has_slash_) return;
  for (auto [text, line] : std::exchange(rows_, {})) {
    for (line_ = line; !text.empty();) {
      const std::string_view row = take_until(text, '/');
      if (!is_blank(row)) rows_.push_back({row, line});
      if (rows_.size() > max_rows) refuse_as_too_large();
    }
  }
}

void GridReader::take_size_header() {
  const auto header = rows_.empty() ? std::nullopt : size_in(rows_[0].text);
  if (!header) return;
  line_ = rows_[0].number;
  check_limits(*header);
  if (size_ && size_ != header) {
    throw Error(say::sizes_differ(size_origin(), say::header_size(to_string(*header))));
  }
  size_ = header;
  rows_.erase(rows_.begin());
}

// One line is a run of tiles, groups that are rows, or tiles with separators between.
void GridReader::read_one_line(Line line) {
  line_ = line.number;
  rows_.clear();
  std::size_t count = 0;
  std::size_t single_tiles = 0;
  bool has_faces = false;
  bool has_marked_tile = false;
  Fields fields(line.text);
  for (auto field = fields.next(); !field.empty(); field = fields.next(), ++count) {
    if (count < max_rows) rows_.push_back({field, line.number});
    board_.clear();
    has_faces = tiles_.is_one_tile(field);
    const bool has_bonus =
        tiles_.has_bare_bonus(field) && display_width(field) <= (field[0] == 'Q' ? 4 : 3);
    has_marked_tile = has_marked_tile || has_faces ||
                      (has_bonus && field.find_first_of("23") != std::string_view::npos);
    if (has_faces || has_bonus || tiles_.read_run(field, QuReading::one_tile, board_) == 1)
      ++single_tiles;
  }
  if (count == 0) throw Error(say::not_a_board(line.text));

  if (count == 1 && !has_faces) {
    std::size_t tiles = 0;
    for (const QuReading qu : {QuReading::two_tiles, QuReading::one_tile}) {
      board_.clear();
      tiles = std::max(tiles, tiles_.read_run(rows_[0].text, qu, board_));
      if (const auto size = shape_of_run(board_.tiles().size())) {
        board_.shape(*size);
        return;
      }
    }
    refuse_run(tiles);
  }

  const bool fills_size = size_ && area(*size_) == count;
  if (!fills_size && single_tiles < count) {
    const bool are_rows = count < max_rows && !has_marked_tile &&
                          line.text.find('|') == std::string_view::npos &&
                          !try_rows(QuReading::two_tiles);
    if (are_rows) return;
    if (2 * single_tiles < count) return read_rows();
  }
  const auto size = shape_of_run(count);
  if (!size) refuse_run(count);
  board_.clear();
  fields = Fields(line.text);
  for (auto field = fields.next(); !field.empty(); field = fields.next()) {
    tiles_.read_field(field, board_);
  }
  board_.shape(*size);
}

void GridReader::read_rows() {
  const auto ragged = try_rows(QuReading::two_tiles);
  if (!ragged && (!size_ || size_ == board_.size())) return;
  if (!try_rows(QuReading::one_tile)) return;
  if (!ragged) {
    try_rows(QuReading::two_tiles);
    return;
  }
  line_ = rows_[ragged->row].number;
  throw Error(say::ragged_row(ragged->row + 1, ragged->tiles, ragged->expected));
}

std::optional<GridReader::Ragged> GridReader::try_rows(QuReading qu) {
  board_.clear();
  std::size_t width = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    line_ = rows_[row].number;
    if (!has_slash_ && indent_of(rows_[row].text) != indent_of(rows_[0].text)) {
      throw Error(say::ragged_start());
    }
    Fields fields(rows_[row].text);
    const std::string_view first = fields.next();
    std::string_view field = fields.next();
    if (field.empty() &&
        (first.find(':') == std::string_view::npos || !tiles_.is_one_tile(first))) {
      tiles_.read_run(first, qu, board_);
    } else {
      tiles_.read_field(first, board_);
      for (; !field.empty(); field = fields.next()) tiles_.read_field(field, board_);
    }
    const std::size_t tiles = board_.tiles().size() - row * width;
    if (row == 0) width = tiles;
    if (tiles != width) return Ragged{row, tiles, width};
    if (row == 0 && width <= Size::max_side) {
      board_.reserve(width * rows_.size());
    }
  }
  board_.shape({static_cast<int>(rows_.size()), static_cast<int>(width)});
  return std::nullopt;
}

std::optional<Size> GridReader::shape_of_run(std::size_t tiles) const {
  const Size size = size_.value_or(Size{side_of(tiles), side_of(tiles)});
  return area(size) == tiles ? std::optional(size) : std::nullopt;
}

void GridReader::refuse_run(std::size_t tiles) const {
  if (size_) throw Error(say::sizes_differ(size_origin(), say::board_tiles(tiles)));
  if (tiles > area({Size::max_side, Size::max_side})) refuse_as_too_large();
  throw Error(say::tiles_make_no_square(tiles));
}

Message GridReader::size_origin() const {
  const std::string size = to_string(size_.value_or(Size{}));
  return given_size_ ? say::given_size(size) : say::header_size(size);
}

}  // namespace boggle::detail
