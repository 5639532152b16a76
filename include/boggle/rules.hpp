#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "boggle/board.hpp"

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

/// The values of letters, by their folded text. A key of several letters, such as "qu", is the
/// value of a tile with just those. What has no value is worth 0, as a wildcard is.
using LetterValues = std::map<std::string, Points>;

/// Reads "a=1,b=4", or a letter and its value on each line. Throws Error, which calls it `name`.
LetterValues read_letter_values(std::istream& input, std::string_view name, Language language = {},
                                const NoticeHandler& on_notice = {});

/// Of letters as they are written, such as "A" or "Qu". Throws Error.
LetterValues fold_letter_values(const std::vector<std::pair<std::string, Points>>& values,
                                Language language = {});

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

  /// If there are any, a word is worth its best path: the tiles' values, each times its letter
  /// bonus; that sum times each word bonus; `percent_by_length` of that, rounded down; and then
  /// its `points` on top.
  LetterValues values{};
  /// For 0 letters, 1 letter and so on. The last repeats.
  std::vector<int> percent_by_length = {100};
  /// Added to the value of a tile of several letters.
  Points extra_for_several_letters = 0;
  /// By default an either-or tile is worth the face that is used.
  std::optional<Points> either_or_value{};
  QTile q = QTile::qu;

  /// A word runs in one straight line, as in a word search. q is then plain.
  bool straight = false;
  /// If not, a straight word runs rightwards, downwards, or on a diagonal that goes right.
  bool backwards = true;
  /// One word of a cover touches two opposite sides, and its routes do not cross, as in Strands.
  bool spangram = false;

  /// A preset. Throws Error, listing the known names, if `name` is not one of them.
  static Rules named(std::string_view name);
  static std::vector<std::string_view> names();

  /// 0 below the minimum length. With letter values, it is only the part that goes on top.
  Points points_for(int length) const;
  /// Puts these over the values that it has. If it had none, a word is now worth its tiles alone.
  void add_values(const LetterValues& more);
  /// `q`, unless another rule makes it plain.
  QTile q_tile() const { return straight ? QTile::plain : q; }
  /// For reading the boards of this game.
  BoardOptions board_options(Language language = {}) const;
};

/// What the tiles are worth in that language's Scrabble, and 10 for a letter that it lacks. It is
/// empty for a language that has neither the built-in list nor a pack.
LetterValues scrabble_values(Language language);

namespace detail {

// Calls visit(name, field) for each field of some Rules. Their JSON, Python's class and a proof's
// identity all follow from this, and it does not compile while it lacks a field.
template <class SomeRules, class Visit>
void for_each_field(SomeRules& rules, Visit visit) {
  auto& [min_length, points, points_from, points_per_extra_letter, sharing, wrap, diagonals, values,
         percent_by_length, extra_for_several_letters, either_or_value, q, straight, backwards,
         spangram] = rules;
  visit("min_length", min_length);
  visit("points", points);
  visit("points_from", points_from);
  visit("points_per_extra_letter", points_per_extra_letter);
  visit("sharing", sharing);
  visit("wrap", wrap);
  visit("diagonals", diagonals);
  visit("values", values);
  visit("percent_by_length", percent_by_length);
  visit("extra_for_several_letters", extra_for_several_letters);
  visit("either_or_value", either_or_value);
  visit("q", q);
  visit("straight", straight);
  visit("backwards", backwards);
  visit("spangram", spangram);
}

}  // namespace detail
}  // namespace boggle
