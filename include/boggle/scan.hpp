#pragma once

#include <array>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/control.hpp"

namespace boggle {

/// A place in a picture as it is shown, in pixels from its top left corner.
struct Pixel {
  double x = 0;
  double y = 0;
  bool operator==(const Pixel&) const = default;
};

/// The outer corners of a board's grid, clockwise from the one by its first tile.
using Corners = std::array<Pixel, 4>;

/// Help for a picture in which the board cannot be found without it.
struct ScanOptions {
  static constexpr int max_side = 30;
  static constexpr int max_megapixels = 65;
  static constexpr int max_megabytes = 100;

  std::optional<Size> size{};
  /// They may be rough, and in any order.
  std::optional<Corners> corners{};
};

struct Scan {
  /// With its bonuses. Its q is plain, and Qu is a tile of its own. `for_game` suits it to some
  /// rules.
  Board board;
  /// The tiles that someone should compare with the picture, row by row.
  std::vector<Cell> doubtful;
  /// For each of those, the next likeliest tile, such as "w" or "t:dw". It may be empty.
  std::vector<std::string> second_guesses;
  Corners corners;
};

/// Reads the board in a PNG or a JPEG, if it has one and `control` does not stop the search. It
/// uses one thread. Throws Error, which calls the file `name`.
std::optional<Scan> scan(std::istream& input, std::string_view name,
                         const ScanOptions& options = {}, const Control& control = {});

}  // namespace boggle
