#include "make/sheets/drawing.hpp"

#include <algorithm>
#include <cstdlib>

#include "board/tile.hpp"
#include "boggle/sheets.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

constexpr int cell_side = 100;

constexpr std::string_view outline = R"( fill="none" stroke="currentColor" stroke-width="3")";

int middle(int index) { return cell_side * index + cell_side / 2; }

std::string tile_at(const Board& board, Cell cell, bool is_faint) {
  if (board.tile(cell) == ".") return {};
  const std::string label = board.label(cell);
  const std::size_t colon = label.find(':');
  std::string face = label.substr(0, colon);
  std::string marks = colon == std::string::npos ? "" : label.substr(colon + 1);
  for (std::string* part : {&face, &marks})
    std::erase_if(*part, [](char c) { return c == '[' || c == ']'; });
  std::replace(face.begin(), face.end(), '|', '/');
  const auto letters =
      std::count_if(face.begin(), face.end(), [](char c) { return (c & 0xC0) != 0x80; });
  const auto height = letters == 1 ? 56 : std::min<std::ptrdiff_t>(46, 130 / letters);

  std::string svg =
      concat(is_faint ? R"(<g class="off" opacity=".4">)" : "<g>", "<rect", outline, " x=\"",
             cell_side * cell.column + 4, "\" y=\"", cell_side * cell.row + 4,
             R"(" width="92" height="92" rx="12"/><text x=")", middle(cell.column), "\" y=\"",
             middle(cell.row) + height * 35 / 100, "\" font-size=\"", height, "\">", escaped(face),
             "</text>");
  if (!marks.empty())
    svg += concat("<text x=\"", middle(cell.column), "\" y=\"", cell_side * cell.row + 90,
                  R"(" font-size="17">)", escaped(marks), "</text>");
  return svg + "</g>";
}

// An arrow across the border between two cells. Over a wrapped edge, it points off the board.
std::string arrow(Cell from, Cell to) {
  const auto step = [](int a, int b) { return std::abs(b - a) > 1 ? (b > a ? -1 : 1) : b - a; };
  const int down = step(from.row, to.row);
  const int across = step(from.column, to.column);
  const int degrees = across == 0 ? 90 * down : across > 0 ? 45 * down : 180 - 45 * down;
  const bool is_slanted = down != 0 && across != 0;
  return concat("<path transform=\"translate(", middle(from.column), " ", middle(from.row),
                ") rotate(", degrees, ")\" d=\"",
                is_slanted ? "M34 -3H88V-13L110 0L88 13V3H34z" : "M27 -3H53V-13L75 0L53 13V3H27z",
                "\"/>");
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    const bool is_markup = c == '<' || c == '>' || c == '&' || c == '"' || c == '\'';
    result += is_markup ? concat("&#", static_cast<int>(c), ";") : std::string(1, c);
  }
  return result;
}

}  // namespace boggle::detail

namespace boggle {

using namespace detail;

std::string svg_of(const Board& board, std::span<const Cell> route) {
  const Size size = board.size();
  check_sheet_limits(size, 1);
  for (const Cell cell : route) board.tile(cell);  // Throws if it is outside.
  std::string svg =
      concat(R"(<svg fill="currentColor" text-anchor="middle")",
             R"( font-family="system-ui, sans-serif" font-weight="700" role="img" aria-label=")",
             escaped(board.to_string()), R"(" viewBox="0 0 )", cell_side * size.columns, " ",
             cell_side * size.rows, "\">");
  for (std::size_t i = 0; i < area(size); ++i) {
    const Cell cell = cell_at(i, size);
    svg += tile_at(board, cell,
                   !route.empty() && std::find(route.begin(), route.end(), cell) == route.end());
  }
  if (!route.empty())
    svg += concat("<circle", outline, " cx=\"", middle(route[0].column), "\" cy=\"",
                  middle(route[0].row), R"(" r="38"/>)");
  for (std::size_t i = 1; i < route.size(); ++i) svg += arrow(route[i - 1], route[i]);
  return svg + "</svg>";
}

}  // namespace boggle
