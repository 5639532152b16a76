#include "boggle/scan.hpp"

#include <algorithm>
#include <cmath>

#include "board/size.hpp"
#include "scan/bonuses.hpp"
#include "scan/picture/picture.hpp"
#include "scan/survey.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;
using namespace detail::scanning;

namespace {

// Below this confidence a tile is doubtful.
constexpr double sure = 0.9;

// From the image, whose first pixel is centred on 0, to the file's pixels, whose first starts at 0.
Projection to_file(int reduction) {
  const double scale = reduction;
  return {Point(scale, scale) / 2.0, scale, {0, scale}};
}

// Clockwise from the top left. Throws Error.
std::array<Point, 4> corners_in(const Pyramid& picture, int reduction, const Corners& given) {
  std::array<Point, 4> corners;
  Point middle;
  for (std::size_t i = 0; i < 4; ++i) {
    corners[i] = to_file(reduction).inverse()({given[i].x, given[i].y});
    middle += corners[i] / 4.0;
    // A board may reach a little past the picture's edge.
    const Point half = Point(picture.width(), picture.height()) / 2.0;
    if (!picture.contains(half + (corners[i] - half) / 1.5))
      throw Error(
          say::corner_outside(i + 1, picture.width() * reduction, picture.height() * reduction));
  }
  std::sort(corners.begin(), corners.end(),
            [&](Point a, Point b) { return std::arg(a - middle) < std::arg(b - middle); });
  for (std::size_t i = 0; i < 4; ++i) {
    const Point next = corners[(i + 1) % 4] - corners[i];
    const Point last = corners[(i + 3) % 4] - corners[i];
    if (std::abs(next) < 16 || std::abs(next) > 12 * std::abs(last) ||
        cross(next, last) < 0.2 * std::abs(next * last))
      throw Error(say::corners_make_no_shape());
  }
  return corners;
}

std::string marked(const std::string& tile, Bonus bonus) {
  return bonus == Bonus::none || tile.empty() || tile == "." ? tile
                                                             : concat(tile, ":", name_of(bonus));
}

Scan scan_of(const Pyramid& picture, int reduction, const Sighting& sighting) {
  const Lattice& lattice = sighting.lattice;
  const std::vector<BonusMark> marks = sighting.lettering.kind == Lettering::Kind::dice
                                           ? std::vector<BonusMark>(sighting.faces.size())
                                           : read_bonuses(picture, lattice);
  Scan scan;
  std::vector<std::vector<std::string>> rows(static_cast<std::size_t>(lattice.size.rows));
  for (const Cell cell : lattice.cells()) {
    const Face& face = sighting.faces[index_of(cell, lattice.size)];
    const BonusMark mark =
        face.kind == Face::Kind::blank ? BonusMark() : marks[index_of(cell, lattice.size)];
    rows[static_cast<std::size_t>(cell.row)].push_back(marked(face.text, mark.bonus));
    if (std::min(face.confidence, mark.confidence) >= sure) continue;
    scan.doubtful.push_back(cell);
    scan.second_guesses.push_back(face.confidence < sure ? marked(face.second_guess, mark.bonus)
                                                         : marked(face.text, mark.second_guess));
  }
  scan.board = Board::from_tiles(rows, {.q = QTile::plain});

  const double right = lattice.size.columns - 0.5;
  const double bottom = lattice.size.rows - 0.5;
  const auto corner = [&](double x, double y) {
    const Point place = to_file(reduction)(lattice.to_picture({x, y}));
    return Pixel{std::round(place.real()), std::round(place.imag())};
  };
  scan.corners = {corner(-0.5, -0.5), corner(right, -0.5), corner(right, bottom),
                  corner(-0.5, bottom)};
  return scan;
}

}  // namespace

std::optional<Scan> scan(std::istream& input, std::string_view name, const ScanOptions& options,
                         const Control& control) try {
  const Size size = options.size.value_or(Size{2, 2});
  if (std::min(size.rows, size.columns) < 2 ||
      std::max(size.rows, size.columns) > ScanOptions::max_side)
    throw Error(say::unscannable_size(ScanOptions::max_side, to_string(size)));
  Picture read = read_picture(input);
  const Pyramid picture(std::move(read.image), control);
  const std::optional<Sighting> sighting =
      options.corners
          ? find_board_within(picture, corners_in(picture, read.reduction, *options.corners),
                              options.size)
          : find_board(picture, options.size);
  if (!sighting) return std::nullopt;
  return scan_of(picture, read.reduction, *sighting);
} catch (const Stopped&) {
  return std::nullopt;
} catch (const Error& error) {
  throw error.at(name);
}

}  // namespace boggle
