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

std::string text_at(const Board& board, Cell cell) {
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
      concat("<text x=\"", middle(cell.column), "\" y=\"", middle(cell.row) + height * 35 / 100,
             "\" font-size=\"", height, "\">", escaped(face), "</text>");
  if (!marks.empty())
    svg += concat("<text x=\"", middle(cell.column), "\" y=\"", cell_side * cell.row + 90,
                  R"(" font-size="17">)", escaped(marks), "</text>");
  return svg;
}

std::string tile_at(const Board& board, Cell cell, bool is_faint) {
  if (board.tile(cell) == ".") return {};
  return concat(is_faint ? R"(<g class="off" opacity=".4">)" : "<g>", "<rect", outline, " x=\"",
                cell_side * cell.column + 4, "\" y=\"", cell_side * cell.row + 4,
                R"(" width="92" height="92" rx="12"/>)", text_at(board, cell), "</g>");
}

// Moves to a cell, and turns to face a step from it. Over a wrapped edge, that is off the board.
std::string facing(Cell from, Cell to) {
  const auto step = [](int a, int b) { return std::abs(b - a) > 1 ? (b > a ? -1 : 1) : b - a; };
  const int down = step(from.row, to.row);
  const int across = step(from.column, to.column);
  const int degrees = across == 0 ? 90 * down : across > 0 ? 45 * down : 180 - 45 * down;
  return concat(" transform=\"translate(", middle(from.column), " ", middle(from.row), ") rotate(",
                degrees, ")\"");
}

bool is_slanted(Cell from, Cell to) { return from.row != to.row && from.column != to.column; }

// Across the border between two cells.
std::string arrow(Cell from, Cell to) {
  return concat(
      "<path", facing(from, to), " d=\"",
      is_slanted(from, to) ? "M34 -3H88V-13L110 0L88 13V3H34z" : "M27 -3H53V-13L75 0L53 13V3H27z",
      "\"/>");
}

std::string circle_at(Cell cell) {
  return concat("<circle", outline, " cx=\"", middle(cell.column), "\" cy=\"", middle(cell.row),
                R"(" r="38"/>)");
}

std::string ring(std::span<const Cell> line) {
  const Cell second = line[line.size() > 1 ? 1 : 0];
  const std::size_t step = is_slanted(line[0], second) ? 141 : 100;
  return concat("<rect", outline, facing(line[0], second),
                R"( x="-36" y="-36" height="72" rx="36" width=")", step * (line.size() - 1) + 72,
                "\"/>");
}

std::string band(std::span<const Cell> route, bool is_spangram) {
  std::string points = concat(middle(route[0].column), ",", middle(route[0].row));
  for (const Cell cell : route) points += concat(" ", middle(cell.column), ",", middle(cell.row));
  return concat(R"(<polyline fill="none" stroke=")", is_spangram ? "#999" : "#ccc",
                R"(" stroke-width="38" stroke-linecap="round" stroke-linejoin="round" points=")",
                points, "\"/>");
}

// Takes the cells before the first step over a wrapped edge.
std::span<const Cell> take_stretch(std::span<const Cell>& route) {
  const auto jumps = [](Cell a, Cell b) {
    return std::abs(a.row - b.row) > 1 || std::abs(a.column - b.column) > 1;
  };
  const auto last = std::adjacent_find(route.begin(), route.end(), jumps);
  const auto stretch =
      route.first(std::min(static_cast<std::size_t>(last - route.begin()) + 1, route.size()));
  route = route.subspan(stretch.size());
  return stretch;
}

std::string start_of_svg(const Board& board) {
  const Size size = board.size();
  check_sheet_limits(size, 1);
  return concat(R"(<svg fill="currentColor" text-anchor="middle")",
                R"( font-family="system-ui, sans-serif" font-weight="700" role="img" aria-label=")",
                escaped(board.to_string()), R"(" viewBox="0 0 )", cell_side * size.columns, " ",
                cell_side * size.rows, "\">");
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

std::string svg_of_letters(const Board& board, std::span<const PlantedWord> words,
                           bool are_straight) {
  const Size size = board.size();
  std::string svg =
      concat(start_of_svg(board), "<rect", outline, R"( rx="20" width=")", cell_side * size.columns,
             R"(" height=")", cell_side * size.rows, "\"/>");
  for (const PlantedWord& word : words) {
    for (const Cell cell : word.path) board.tile(cell);  // Throws if it is outside.
    for (std::span<const Cell> rest = word.path; !rest.empty();)
      svg += are_straight ? ring(take_stretch(rest)) : band(take_stretch(rest), word.spangram);
    if (!are_straight && !word.path.empty()) svg += circle_at(word.path[0]);
  }
  for (std::size_t i = 0; i < area(size); ++i) {
    if (tiles_of(board)[i] != hole_tile) svg += text_at(board, cell_at(i, size));
  }
  return svg + "</svg>";
}

}  // namespace boggle::detail

namespace boggle {

using namespace detail;

std::string svg_of(const Board& board, std::span<const Cell> route) {
  const Size size = board.size();
  std::string svg = start_of_svg(board);
  for (const Cell cell : route) board.tile(cell);  // Throws if it is outside.
  for (std::size_t i = 0; i < area(size); ++i) {
    const Cell cell = cell_at(i, size);
    svg += tile_at(board, cell,
                   !route.empty() && std::find(route.begin(), route.end(), cell) == route.end());
  }
  if (!route.empty()) svg += circle_at(route[0]);
  for (std::size_t i = 1; i < route.size(); ++i) svg += arrow(route[i - 1], route[i]);
  return svg + "</svg>";
}

}  // namespace boggle
