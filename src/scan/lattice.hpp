#pragma once

#include <optional>
#include <vector>

#include "boggle/board.hpp"
#include "scan/finder.hpp"

namespace boggle::detail::scanning {

inline Point point_of(Cell cell) {
  return {static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

// Rows and columns of cells in a picture, and the glyphs that lie in them.
struct Lattice {
  struct Member {
    Cell cell;
    Glyph glyph;
  };

  Size size;
  Projection to_picture;  // From `point_of` a cell.
  std::vector<Member> members;
  double letter_share = 0.5;  // A capital's height, as a share of the way from cell to cell.

  std::vector<Cell> cells() const;
  Point middle() const { return point_of({size.rows - 1, size.columns - 1}) / 2.0; }
  const Glyph* glyph_at(Cell cell) const;
  // The way from cell to cell, in pixels.
  double pitch_at(Cell cell) const { return to_picture.scale_at(point_of(cell)); }
  // How much wider than that a cell really is, and so how much less high.
  double oblongness() const;
  // How far a glyph is from the middle of its cell, in cells.
  double misfit_of(const Member& member) const;
  double usual_misfit() const;

  // With the projection and the share that suit the glyphs which it has now.
  Lattice refitted() const;
  // Other rows and columns of the same plane, which may reach past these.
  Lattice window(Cell first, Size other_size) const;
  // The same cells, so numbered that what was their right is their top.
  Lattice turned() const;
};

// Those of at least three rows and columns, the fullest first. Their rows run as nearly from left
// to right as they can. With a `stride` of two cells they cross a line of holes, but they would
// also take in whatever lies near a board.
std::vector<Lattice> lattices_among(const std::vector<Glyph>& glyphs, int stride = 1);

// One whose cells are known already, with the glyphs that lie in them. Those correct the share.
Lattice lattice_over(const std::vector<Glyph>& glyphs, Size size, const Projection& to_picture,
                     double letter_share);

}  // namespace boggle::detail::scanning
