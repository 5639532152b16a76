#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/tile_reader.hpp"
#include "boggle/board.hpp"

namespace boggle::detail {

// Works out the shape of board text. Reusing a reader, and a board, saves allocating.
class BoardReader {
 public:
  explicit BoardReader(BoardOptions options, std::string_view source = {});

  void read(std::string_view text, Board& board);

 private:
  struct Row {
    std::string_view text;
    std::size_t line = 0;
  };
  // Why the rows are no rectangle.
  struct Ragged {
    std::size_t row;
    std::size_t tiles;
    std::size_t expected;
  };

  bool read_plain(std::string_view text);
  void read_any(std::string_view text);
  void split_lines(std::string_view text);
  void skip_titles();
  void split_rows();
  void take_size_header();
  void read_one_line(Row line);
  void read_rows();
  std::optional<Ragged> try_rows(QuReading qu);
  std::optional<Size> shape_of_run(std::size_t tiles) const;
  [[noreturn]] void refuse_run(std::size_t tiles) const;
  std::string size_origin() const;

  BoardOptions options_;
  std::string source_;
  TileReader tiles_;
  BoardBuilder board_;
  std::vector<Row> rows_;
  std::optional<Size> size_;  // From the options or the header.
  bool has_slash_ = false;
  std::size_t line_ = 0;  // For errors.
};

}  // namespace boggle::detail
