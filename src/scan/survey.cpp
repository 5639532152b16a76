#include "scan/survey.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "board/size.hpp"

namespace boggle::detail::scanning {
namespace {

// The finder knows letters from 6.5 to 15 pixels high, so each size suits some step of this well.
constexpr double zoom_step = 1.6;
constexpr double most_view_pixels = 800'000;
constexpr double least_view_side = 36;

// A part of the picture, straightened and reduced for the finder.
struct View {
  int width;
  int height;
  Projection source;
};

// Of the rectangle from 0 to `extent`, at so many pixels for each of its units across and down.
View view_of(const Projection& to_picture, Point extent, double across, double down) {
  return {static_cast<int>(std::ceil(extent.real() * across)),
          static_cast<int>(std::ceil(extent.imag() * down)),
          to_picture.after({{0.5 / across, 0.5 / down}, 1 / across, {0, 1 / down}})};
}

// From the view for the largest letters to that for the smallest. `extent` is in pixels.
std::vector<View> views_of(const Projection& to_picture, Point extent, double most_pixels) {
  std::vector<View> views;
  double zoom = std::min(1.4, std::sqrt(most_pixels / (extent.real() * extent.imag())));
  for (; std::min(extent.real(), extent.imag()) * zoom >= least_view_side; zoom /= zoom_step)
    views.insert(views.begin(), view_of(to_picture, extent, zoom, zoom));
  return views;
}

std::vector<Glyph> glyphs_in(const Pyramid& picture, const View& view) {
  return find_glyphs(picture.cut(view.width, view.height, view.source));
}

Lattice in_picture(Lattice lattice, const View& view) {
  lattice.to_picture = view.source.after(lattice.to_picture);
  for (auto& [cell, glyph] : lattice.members) {
    glyph.height *= view.source.scale_at(glyph.centre);
    glyph.centre = view.source(glyph.centre);
  }
  return lattice;
}

// Seen straight on and at the best size, more letters are found, and are measured better.
std::optional<Lattice> seen_closely(const Pyramid& picture, const Lattice& lattice) {
  constexpr double margin = 2.6;
  const double stretch = lattice.oblongness();
  const double pitch = sought_height / lattice.letter_share;
  if (!(pitch < 100 && stretch < 3 && stretch > 0.3)) return std::nullopt;
  const View view =
      view_of(lattice.to_picture.after({{-margin, -margin}, 1, {0, 1}}),
              2.0 * (lattice.middle() + Point(margin, margin)), pitch * stretch, pitch / stretch);
  if (view.width * view.height > most_view_pixels) return std::nullopt;
  const std::vector<Lattice> found = lattices_among(glyphs_in(picture, view));
  if (found.empty() || 4 * found[0].members.size() < 3 * lattice.members.size())
    return std::nullopt;
  return in_picture(found[0], view);
}

// What was seen first may be only a part of a board, so it looks around that until nothing changes.
std::optional<Sighting> board_around(const Pyramid& picture, const Lattice& lattice,
                                     std::optional<Size> size) {
  std::optional<Lattice> board = board_within(picture, lattice, std::nullopt);
  for (int round = 0; board && round < 12; ++round) {
    std::optional<Lattice> closer = seen_closely(picture, *board);
    if (closer) closer = board_within(picture, *closer, size);
    if (!closer) break;
    const bool has_grown = area(closer->size) > area(board->size);
    const bool was_mismeasured =
        round == 0 && std::abs(closer->letter_share / board->letter_share - 1) > 0.12;
    board = closer;
    if (!has_grown && !was_mismeasured) break;
  }
  return board ? read_board(picture, *board, size) : std::nullopt;
}

std::optional<Sighting> board_in(const Pyramid& picture, const Lattice& lattice,
                                 std::optional<Size> size) {
  const std::optional<Lattice> board = board_within(picture, lattice, size);
  return board ? read_board(picture, *board, size) : std::nullopt;
}

void keep_better(std::optional<Sighting>& best, std::optional<Sighting> other) {
  if (other && (!best || other->merit() > best->merit())) best = std::move(other);
}

// Of a lattice in a view. Letters that are far from the finder's own size are measured badly.
double promise_of(const Lattice& lattice) {
  const double height = lattice.letter_share * lattice.pitch_at({});
  return static_cast<double>(lattice.members.size()) -
         4 * std::abs(std::log(height / sought_height));
}

// The cells that share the corners' rectangle evenly, whether or not the finder sees letters there.
std::optional<Sighting> board_filling(const Pyramid& picture, const Projection& to_picture,
                                      Point extent, Size size) {
  const Point cell(extent.real() / size.columns, extent.imag() / size.rows);
  const Projection from_cells(cell / 2.0, cell.real(), {0, cell.imag()});
  std::optional<Sighting> best;
  for (const double letter_share : {0.32, 0.45, 0.62}) {
    const double zoom = sought_height / letter_share / std::sqrt(cell.real() * cell.imag());
    const View view = view_of(to_picture, extent, zoom, zoom);
    const Projection to_view = view.source.inverse().after(to_picture.after(from_cells));
    const Lattice lattice = lattice_over(glyphs_in(picture, view), size, to_view, letter_share);
    keep_better(best, board_in(picture, in_picture(lattice, view), size));
  }
  return best;
}

}  // namespace

std::optional<Sighting> find_board(const Pyramid& picture, std::optional<Size> size) {
  constexpr std::size_t lattices_each = 3;
  std::optional<Sighting> best;
  const Projection whole({-0.5, -0.5}, 1, {0, 1});
  for (const View& view :
       views_of(whole, Point(picture.width(), picture.height()), most_view_pixels)) {
    const double before = best ? best->merit() : 0;
    std::vector<Lattice> lattices = lattices_among(glyphs_in(picture, view));
    lattices.resize(std::min(lattices.size(), lattices_each));
    for (const Lattice& lattice : lattices) {
      if (best && static_cast<double>(lattice.members.size()) < best->merit() + 1) break;
      keep_better(best, board_around(picture, in_picture(lattice, view), size));
    }
    if (best && best->merit() < before + 1) break;
  }
  return best;
}

std::optional<Sighting> find_board_within(const Pyramid& picture,
                                          const std::array<Point, 4>& corners,
                                          std::optional<Size> size) {
  const auto side = [&](std::size_t from) {
    return std::abs(corners[from] - corners[(from + 1) % 4]);
  };
  const Point extent((side(0) + side(2)) / 2, (side(1) + side(3)) / 2);
  const std::optional<Projection> from_square = Projection::fitted(
      {{0, corners[0]}, {1, corners[1]}, {{1, 1}, corners[2]}, {{0, 1}, corners[3]}}, true);
  if (!from_square) return std::nullopt;
  const Projection to_picture = from_square->after({0, 1 / extent.real(), {0, 1 / extent.imag()}});

  // The corners may be rough, so the letters have the first say. The rim shows the outer ones
  // whole.
  const Point rim = extent * 0.12;
  std::multimap<double, Lattice, std::greater<>> by_promise;
  for (const View& view :
       views_of(to_picture.after({-rim, 1, {0, 1}}), extent + 2.0 * rim, most_view_pixels / 3)) {
    std::vector<Glyph> glyphs = glyphs_in(picture, view);
    const Projection to_square = from_square->inverse().after(view.source);
    std::erase_if(glyphs, [&](const Glyph& glyph) {
      const Point place = to_square(glyph.centre) - Point(0.5, 0.5);
      return std::max(std::abs(place.real()), std::abs(place.imag())) > 0.53;
    });
    const std::vector<Lattice> lattices = lattices_among(glyphs, 2);
    if (!lattices.empty())
      by_promise.emplace(promise_of(lattices[0]), in_picture(lattices[0], view));
  }
  std::optional<Sighting> best;
  for (const auto& [promise, lattice] : by_promise) {
    keep_better(best, board_in(picture, lattice, size));
    if (best && best->confidence() > 0.85) return best;
  }
  for (const Size tried :
       size ? std::vector{*size} : std::vector<Size>{{3, 3}, {4, 4}, {5, 5}, {6, 6}})
    keep_better(best, board_filling(picture, to_picture, extent, tried));
  return best;
}

}  // namespace boggle::detail::scanning
