#include "scan/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "board/size.hpp"
#include "boggle/scan.hpp"

namespace boggle::detail::scanning {
namespace {

using Members = std::vector<Lattice::Member>;

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

// How far from the middle of its cell a new glyph may be. Loose dice need room, but where the
// letters keep to their places, room would only let in the text around the board.
double reach_of(const Lattice& lattice) {
  return lattice.members.size() < 8 ? 0.28 : std::min(0.3, 0.1 + 4 * lattice.usual_misfit());
}

bool are_alike(const Glyph& a, const Glyph& b) {
  return a.height < 1.5 * b.height && b.height < 1.5 * a.height;
}

// For each cell that `is_wanted` with it, the glyph that is nearest to its middle.
template <class IsWanted>
Members glyphs_in_cells(const std::vector<Glyph>& glyphs, const Projection& to_picture,
                        double reach, IsWanted is_wanted) {
  const Projection to_cells = to_picture.inverse();
  std::map<std::pair<int, int>, std::pair<double, const Glyph*>> nearest;
  for (const Glyph& glyph : glyphs) {
    const Point place = to_cells(glyph.centre);
    if (!(std::norm(place) < 10'000)) continue;
    const Cell cell{static_cast<int>(std::lround(place.imag())),
                    static_cast<int>(std::lround(place.real()))};
    const double misfit = std::norm(place - point_of(cell));
    if (misfit > reach * reach || !is_wanted(cell, glyph)) continue;
    auto& held = nearest.try_emplace({cell.row, cell.column}, misfit, &glyph).first->second;
    if (misfit < held.first) held = {misfit, &glyph};
  }
  Members members;
  for (const auto& [cell, held] : nearest)
    members.push_back({{cell.first, cell.second}, *held.second});
  return members;
}

// A few glyphs cannot tell perspective from their own disorder.
std::optional<Projection> fitted_to(const Members& members) {
  std::vector<Projection::Match> matches;
  for (const auto& [cell, glyph] : members) matches.push_back({point_of(cell), glyph.centre});
  return Projection::fitted(matches, members.size() >= 8);
}

void measure_letters(Lattice& lattice) {
  std::vector<double> shares;
  for (const auto& [cell, glyph] : lattice.members)
    shares.push_back(glyph.height / lattice.pitch_at(cell));
  if (!shares.empty()) lattice.letter_share = median_of(shares);
}

// Takes in the glyphs beside those that it has, and fits itself to them, until there are no more.
Lattice grown(const std::vector<Glyph>& glyphs, const Glyph& seed, Point across, Point down,
              int stride) {
  Lattice lattice{{}, {seed.centre, across, down}, {{{0, 0}, seed}}};
  for (std::size_t before = 0; lattice.members.size() > before;) {
    before = lattice.members.size();
    std::map<std::pair<int, int>, const Glyph*> beside;
    for (const auto& [cell, glyph] : lattice.members) {
      for (int row = cell.row - stride; row <= cell.row + stride; ++row) {
        for (int column = cell.column - stride; column <= cell.column + stride; ++column)
          beside[{row, column}] = &glyph;
      }
    }
    lattice.members = glyphs_in_cells(
        glyphs, lattice.to_picture, reach_of(lattice), [&](Cell cell, const Glyph& glyph) {
          const auto neighbour = beside.find({cell.row, cell.column});
          return neighbour != beside.end() && are_alike(*neighbour->second, glyph);
        });
    const auto fit = fitted_to(lattice.members);
    if (!fit) return {};
    lattice.to_picture = *fit;
  }
  Cell first = lattice.members[0].cell;
  Cell last = first;
  for (const auto& [cell, glyph] : lattice.members) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  return lattice.window(first, {last.row - first.row + 1, last.column - first.column + 1});
}

// Whether steps across and down could be a grid's, seen at a slant.
bool are_sides(Point across, Point down, double letter_height) {
  const double shorter = std::min(std::abs(across), std::abs(down));
  const double longer = std::max(std::abs(across), std::abs(down));
  return cross(across, down) > 0.75 * shorter * longer && longer < 3.6 * shorter &&
         shorter > 0.9 * letter_height && shorter < 8 * letter_height;
}

// Wrong axes take in the same glyphs, but as a leaning shape with empty cells around it.
double fullness_of(const Lattice& lattice) {
  const auto [rows, columns] = lattice.size;
  if (std::min(rows, columns) < 3 || std::max(rows, columns) > ScanOptions::max_side) return 0;
  const auto found = static_cast<double>(lattice.members.size());
  return found < 6 ? 0 : found - 0.3 * (rows * columns - found);
}

Lattice best_through(const std::vector<Glyph>& glyphs, const Glyph& seed, int stride) {
  std::vector<Point> steps;
  for (const Glyph& glyph : glyphs) {
    if (&glyph != &seed && are_alike(glyph, seed)) steps.push_back(glyph.centre - seed.centre);
  }
  const auto nearest = steps.begin() + std::min<std::ptrdiff_t>(12, std::ssize(steps));
  std::partial_sort(steps.begin(), nearest, steps.end(),
                    [](Point a, Point b) { return std::norm(a) < std::norm(b); });
  steps.erase(nearest, steps.end());
  Lattice best;
  for (std::size_t i = 0; i < std::min<std::size_t>(3, steps.size()); ++i) {
    int tries = 2;
    for (std::size_t other = i + 1; other < steps.size() && tries > 0; ++other) {
      const Point down = cross(steps[i], steps[other]) > 0 ? steps[other] : -steps[other];
      if (!are_sides(steps[i], down, seed.height)) continue;
      --tries;
      Lattice lattice = grown(glyphs, seed, steps[i], down, stride);
      if (fullness_of(lattice) > fullness_of(best)) best = std::move(lattice);
    }
  }
  return best;
}

bool has(const Lattice& lattice, const Glyph& glyph) {
  return std::any_of(
      lattice.members.begin(), lattice.members.end(),
      [&](const Lattice::Member& member) { return member.glyph.centre == glyph.centre; });
}

// Every other row of a board is a lattice too, and so are some of a heap of dice.
bool leaves_out_many(const Lattice& lattice, const std::vector<Glyph>& glyphs) {
  const Projection to_cells = lattice.to_picture.inverse();
  const double height =
      lattice.letter_share * lattice.pitch_at({lattice.size.rows / 2, lattice.size.columns / 2});
  const auto is_left_out = [&](const Glyph& glyph) {
    const Point place = to_cells(glyph.centre) + Point(0.3, 0.3);
    return glyph.likelihood > 0.9 && glyph.height > 0.8 * height && place.real() > 0 &&
           place.imag() > 0 && place.real() < lattice.size.columns - 0.4 &&
           place.imag() < lattice.size.rows - 0.4 && !has(lattice, glyph);
  };
  return 3 * std::count_if(glyphs.begin(), glyphs.end(), is_left_out) > std::ssize(lattice.members);
}

Lattice levelled(Lattice lattice) {
  const auto lean_of = [](const Lattice& one) {
    const Point across = one.to_picture.step(one.middle(), 1);
    const Point down = one.to_picture.step(one.middle(), {0, 1});
    return -across.real() / std::abs(across) - down.imag() / std::abs(down);
  };
  Lattice best = lattice;
  for (int turns = 1; turns < 4; ++turns) {
    lattice = lattice.turned();
    if (lean_of(lattice) < lean_of(best)) best = lattice;
  }
  return best;
}

}  // namespace

std::vector<Cell> Lattice::cells() const {
  std::vector<Cell> all;
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) all.push_back({row, column});
  }
  return all;
}

const Glyph* Lattice::glyph_at(Cell cell) const {
  for (const Member& member : members) {
    if (member.cell == cell) return &member.glyph;
  }
  return nullptr;
}

// In a screenshot, oblong cells are what they seem. In a photo they are more likely squares at a
// slant.
double Lattice::oblongness() const {
  const Point across = to_picture.step(middle(), 1);
  const Point down = to_picture.step(middle(), {0, 1});
  const auto is_level = [](Point step) { return std::abs(std::sin(2 * std::arg(step))) < 0.04; };
  const auto is_even = [&](Cell far) { return std::abs(pitch_at(far) / pitch_at({}) - 1) < 0.1; };
  const bool is_flat = is_level(across) && is_level(down) && is_even({size.rows - 1, 0});
  return std::pow(std::abs(across / down), is_flat ? 0.5 : 0.125);
}

double Lattice::misfit_of(const Member& member) const {
  return std::abs(to_picture.inverse()(member.glyph.centre) - point_of(member.cell));
}

double Lattice::usual_misfit() const {
  std::vector<double> misfits = {0};
  for (const Member& member : members) misfits.push_back(misfit_of(member));
  return median_of(misfits);
}

Lattice Lattice::refitted() const {
  Lattice lattice = *this;
  lattice.to_picture = fitted_to(members).value_or(to_picture);
  measure_letters(lattice);
  return lattice;
}

Lattice Lattice::window(Cell first, Size other_size) const {
  Lattice part{other_size, to_picture.after({point_of(first), 1, {0, 1}}), {}, letter_share};
  for (const auto& [cell, glyph] : members) {
    const Cell moved{cell.row - first.row, cell.column - first.column};
    if (is_inside(moved, other_size)) part.members.push_back({moved, glyph});
  }
  return part;
}

Lattice Lattice::turned() const {
  Lattice other{{size.columns, size.rows},
                to_picture.after({size.columns - 1.0, {0, 1}, -1}),
                members,
                letter_share};
  for (Member& member : other.members)
    member.cell = {size.columns - 1 - member.cell.column, member.cell.row};
  return other;
}

// A few seeds of one lattice are tried, since one at its edge or by a hole may mislead.
std::vector<Lattice> lattices_among(const std::vector<Glyph>& glyphs, int stride) {
  constexpr int seeds_each = 4;
  int seeds_left = 60;
  std::vector<Lattice> found;
  for (const Glyph& seed : glyphs) {
    const auto has_seed = [&](const Lattice& lattice) { return has(lattice, seed); };
    if (std::count_if(found.begin(), found.end(), has_seed) >= seeds_each) continue;
    if (seeds_left-- == 0) break;
    if (Lattice lattice = best_through(glyphs, seed, stride); fullness_of(lattice) > 0)
      found.push_back(std::move(lattice));
  }
  std::stable_sort(found.begin(), found.end(), [](const Lattice& a, const Lattice& b) {
    return fullness_of(a) > fullness_of(b);
  });
  std::vector<Lattice> distinct;
  for (const Lattice& lattice : found) {
    const auto is_much_the_same = [&](const Lattice& fuller) {
      const auto is_shared = [&](const Lattice::Member& member) {
        return has(fuller, member.glyph);
      };
      return 2 * std::count_if(lattice.members.begin(), lattice.members.end(), is_shared) >
             std::ssize(fuller.members);
    };
    if (std::any_of(distinct.begin(), distinct.end(), is_much_the_same)) continue;
    if (const Lattice measured = lattice.refitted(); !leaves_out_many(measured, glyphs))
      distinct.push_back(levelled(measured));
  }
  return distinct;
}

Lattice lattice_over(const std::vector<Glyph>& glyphs, Size size, const Projection& to_picture,
                     double letter_share) {
  const auto is_on_board = [&](Cell cell, const Glyph& /*glyph*/) { return is_inside(cell, size); };
  Lattice lattice{size, to_picture, glyphs_in_cells(glyphs, to_picture, 0.4, is_on_board),
                  letter_share};
  measure_letters(lattice);
  return lattice;
}

}  // namespace boggle::detail::scanning
