// Boards that come as data, in which there is nothing but tiles.

#include <algorithm>
#include <cmath>

#include "board/doubts.hpp"
#include "board/grid_reader.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

Board Board::from_tiles(const std::vector<std::vector<std::string>>& rows,
                        const BoardOptions& options) {
  const std::size_t width = rows.empty() ? 0 : rows[0].size();
  TileReader reader(options.language, options.expects_bonuses);
  BoardBuilder builder(options.language, options.q);
  bool has_bare_q = false;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != width) throw Error(say::ragged_row(row + 1, rows[row].size(), width));
    for (const std::string& given : rows[row]) {
      std::string tile(trimmed(reader.normalizer().tidy(given)));
      std::replace(tile.begin(), tile.end(), '/', '|');
      has_bare_q = has_bare_q || tile == "q" || tile == "Q";
      reader.read_field(tile.empty() ? "." : tile, builder);
    }
  }
  const Size size{static_cast<int>(rows.size()), static_cast<int>(width)};
  const Size wanted = options.size.value_or(size);
  if (size != wanted && (size.rows != 1 || width != area(wanted)))
    throw Error(say::sizes_differ(say::given_size(detail::to_string(wanted)),
                                  say::board_size(detail::to_string(size))));
  builder.shape(wanted);
  if (has_bare_q && options.q == QTile::qu_with_hint) hint_at_plain_q("q", builder, options, {});
  Board board;
  builder.finish(board);
  return board;
}

Board Board::from_rows(const std::vector<std::string>& rows, const BoardOptions& options) {
  const auto singles = std::count_if(rows.begin(), rows.end(), [](std::string_view row) {
    return display_width(row.substr(0, row.find(':'))) <= 1;
  });
  const auto side = static_cast<int>(std::sqrt(static_cast<double>(rows.size())));
  BoardOptions shaped = options;
  shaped.size = options.size.value_or(Size{side, side});
  if (2 * singles >= std::ssize(rows) && area(*shaped.size) == rows.size())
    return from_tiles({rows}, shaped);

  GridReader grid(options);
  const bool is_run = rows.size() == 1 && options.size;
  const std::string text(grid.normalizer().tidy(joined(rows, "/") + (is_run ? "" : "/")));
  const Line line{text};
  grid.read({&line, 1});
  if (options.q == QTile::qu_with_hint) hint_at_plain_q(text, grid.board(), options, {});
  Board board;
  grid.board().finish(board);
  return board;
}

}  // namespace boggle
