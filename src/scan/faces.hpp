#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "scan/lattice.hpp"
#include "scan/pyramid.hpp"

namespace boggle::detail::scanning {

// How all the letters of one board are set.
struct Lettering {
  enum class Kind : std::uint8_t { capitals, lower_case, dice };

  Kind kind = Kind::capitals;
  int quarters = 0;  // By which capitals are turned clockwise. Each die has a turn of its own.
};

struct Face {
  enum class Kind : std::uint8_t { letters, blank, symbol };

  Kind kind = Kind::blank;
  std::string text;  // As on a board: "a", "qu", "a|e" or "re-". What is like no letter is a hole.
  double confidence = 0;
  std::string second_guess{};
  std::array<int, 3> ground{};  // The colour around the letters.
};

// Reads cells of one plane, each only once.
class FaceReader {
 public:
  explicit FaceReader(const Pyramid& picture) : picture_(picture) {}

  Lettering lettering_of(const Lattice& lattice);
  // At a glance, which is enough to tell letters from other things.
  Face glance(const Lattice& lattice, Cell cell, Lettering lettering);
  // It looks again where it is unsure, and spells a long tile out.
  Face read(const Lattice& lattice, Cell cell, Lettering lettering);

 private:
  struct Look {
    std::vector<double> odds;  // Of each class of the network.
    std::array<int, 3> ground;
  };

  const Look& look_at(const Lattice& lattice, Cell cell);

  const Pyramid& picture_;
  std::map<std::pair<long, long>, Look> looks_;  // By the pixel in the middle of the cell.
};

}  // namespace boggle::detail::scanning
