#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace boggle {

using Points = std::int64_t;

/// What a board is worth.
struct Score {
  Points points = 0;
  std::size_t words = 0;
  /// If not 0, the search was stopped and the totals may be too low.
  std::size_t undecided = 0;
  bool operator==(const Score&) const = default;
};

/// What becomes of a word that several players found.
enum class Sharing {
  struck,          ///< Nobody scores it.
  kept,            ///< Everyone scores it.
  unique_doubled,  ///< Everyone scores it, and a word that only one found counts double.
};

/// Which words count, and for how much. The default is the classic game.
struct Rules {
  /// In letters after folding, not in tiles.
  int min_length = 3;
  /// The points for words of `points_from` letters, one letter more, and so on. Shorter words
  /// get the first value. Longer ones get the last, plus `points_per_extra_letter` a letter.
  std::vector<Points> points = {1, 1, 2, 3, 5, 11};
  int points_from = 3;
  Points points_per_extra_letter = 0;
  Sharing sharing = Sharing::struck;
  /// Opposite edges touch.
  bool wrap = false;
  bool diagonals = true;

  /// A preset. Throws Error, listing the known names, if `name` is not one of them.
  static Rules named(std::string_view name);
  static std::vector<std::string_view> names();

  /// 0 below the minimum length.
  Points points_for(int length) const;
};

}  // namespace boggle
