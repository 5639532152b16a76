#include "common/pictures.hpp"

#include <algorithm>
#include <array>
#include <streambuf>

#include "text/picture_formats.hpp"
#include "text/strings.hpp"

namespace boggle::commands {
namespace {

// Shows how a stream starts, and then gives all of it, though it may be a pipe.
class PeekedBuffer : public std::streambuf {
 public:
  explicit PeekedBuffer(std::streambuf& source) : source_(source) {
    take(detail::picture_signature_bytes);
  }

  std::string_view start() const { return {eback(), static_cast<std::size_t>(egptr() - eback())}; }

 private:
  void take(std::streamsize count) {
    setg(bytes_.data(), bytes_.data(), bytes_.data() + source_.sgetn(bytes_.data(), count));
    has_ended_ = egptr() - eback() < count;
  }

  // A terminal would wait again after its end.
  int_type underflow() override {
    if (has_ended_ || source_.sgetc() == traits_type::eof()) return traits_type::eof();
    take(std::clamp<std::streamsize>(source_.in_avail(), 1, std::ssize(bytes_)));
    return traits_type::to_int_type(bytes_[0]);
  }

  std::streambuf& source_;
  std::array<char, 1 << 15> bytes_;
  bool has_ended_ = false;
};

void gather_texts(const Value& value, std::vector<std::string>& texts) {
  if (value.as<Value::List>() == nullptr) return texts.push_back(value.text_or_literal());
  for (const Value& item : value.list()) gather_texts(item, texts);
}

Corners read_corners(const Value& value) {
  std::vector<std::string> texts;
  gather_texts(value, texts);
  const std::string given = detail::joined(texts, " ");
  std::string spaced = given;
  std::replace(spaced.begin(), spaced.end(), ',', ' ');
  std::vector<double> numbers;
  for (std::string_view rest = spaced; !rest.empty();) {
    const std::string_view part = detail::take_until(rest, ' ');
    if (part.empty()) continue;
    const std::optional<double> number = decimal_in(part);
    if (!number) throw Error(say::not_corners(given));
    numbers.push_back(*number);
  }
  if (numbers.size() != 8) throw Error(say::not_corners(given));
  Corners corners;
  for (std::size_t i = 0; i < 4; ++i) corners[i] = {numbers[2 * i], numbers[2 * i + 1]};
  return corners;
}

}  // namespace

ScanOptions scan_options(std::optional<Size> size, const Value& corners) {
  return {size, corners.is_null() ? std::nullopt : std::optional(read_corners(corners))};
}

std::optional<Scan> scan_and_tell(std::istream& input, std::string_view name,
                                  const ScanOptions& options, Context& context) {
  std::optional<Scan> scan = boggle::scan(input, name, options, context.control);
  if (!scan || scan->doubtful.empty()) return scan;
  std::vector<Message> tiles;
  for (const Cell cell : scan->doubtful) {
    const std::string label = scan->board.label(cell);
    tiles.push_back(label == "." ? say::hole_at(cell.row + 1, cell.column + 1)
                                 : say::tile_at(label, cell.row + 1, cell.column + 1));
  }
  context.tell(say::doubtful_tiles(tiles.size(), tiles).at(name));
  return scan;
}

Message why_no_board(const ScanOptions& options) {
  if (options.corners) return say::no_board_in_corners();
  if (!options.size) return say::no_board_seen();
  return say::no_board_of_size(detail::concat(options.size->rows, "x", options.size->columns));
}

Board read_board_or_picture(std::istream& input, std::string_view name, const BoardOptions& options,
                            const Value& corners, Context& context) try {
  PeekedBuffer buffer(*input.rdbuf());
  std::istream whole(&buffer);
  if (detail::picture_format(buffer.start()).empty() && corners.is_null())
    return Board::read(whole, name, options);
  const ScanOptions help = scan_options(options.size, corners);
  const std::optional<Scan> scan = scan_and_tell(whole, name, help, context);
  if (!scan && context.control.stopped()) throw PictureTimeout(say::picture_timeout(), name);
  if (!scan) throw Error(why_no_board(help), name);
  return for_game(scan->board, options);
} catch (const std::ios_base::failure& failure) {
  throw Error(say::cannot_read(failure.code().message()), name);
}

}  // namespace boggle::commands
