#pragma once

#include <optional>
#include <vector>

#include "scan/faces.hpp"

namespace boggle::detail::scanning {

// A lattice that has proved to be a board.
struct Sighting {
  Lattice lattice;
  Lettering lettering;
  std::vector<Face> faces;  // Row by row.

  // About how many tiles it has read rightly.
  double merit() const;
  double confidence() const;  // The mean over its letters.
};

// The lattice without the rows and columns that are no part of a board, and with its letters
// upright.
std::optional<Lattice> board_within(const Pyramid& picture, const Lattice& lattice,
                                    std::optional<Size> wanted);

// Nothing, if it proves to be no board, or none of the size that is wanted.
std::optional<Sighting> read_board(const Pyramid& picture, const Lattice& board,
                                   std::optional<Size> wanted);

}  // namespace boggle::detail::scanning
