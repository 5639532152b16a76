#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/tile_reader.hpp"
#include "boggle/board.hpp"

namespace boggle::detail {

constexpr std::size_t max_rows = Size::max_side + 64;  // With room for titles and a header.

struct Line {
  std::string_view text;
  std::size_t number = 0;
};

// Works out the shape of text that is all board, but for a size header.
class GridReader {
 public:
  // It takes no handler from the options.
  explicit GridReader(const BoardOptions& options);

  Normalizer& normalizer() { return tiles_.normalizer(); }
  // Whether each character of `line` may occur in a board.
  bool could_be_tiles(std::string_view line) { return tiles_.could_be_tiles(line); }
  // Of what was read last.
  BoardBuilder& board() { return board_; }

  // The form of long streams and huge boards: a to z, as a run or in rows. Whatever this declines
  // goes to `read`, which would give the same board.
  bool read_plain(std::string_view text);
  // The lines are tidy, and none is blank. Throws Error, with a line but no source.
  void read(std::span<const Line> lines);

 private:
  // Why the rows are no rectangle.
  struct Ragged {
    std::size_t row;
    std::size_t tiles;
    std::size_t expected;
  };

  void read_shape();
  void split_rows();
  void take_size_header();
  void read_one_line(Line line);
  void read_rows();
  std::optional<Ragged> try_rows(QuReading qu);
  std::optional<Size> shape_of_run(std::size_t tiles) const;
  [[noreturn]] void refuse_run(std::size_t tiles) const;
  Message size_origin() const;

  std::optional<Size> given_size_;
  TileReader tiles_;
  BoardBuilder board_;
  std::vector<Line> rows_;
  std::optional<Size> size_;  // Given, or from the header.
  bool has_slash_ = false;
  std::size_t line_ = 0;  // For errors.
};

}  // namespace boggle::detail
