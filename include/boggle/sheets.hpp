#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "boggle/definitions.hpp"
#include "boggle/make.hpp"

// Puzzles to print.
namespace boggle {

struct SheetOptions {
  static constexpr int max_side = 30;
  static constexpr std::size_t max_puzzles = 1000;

  /// Like the rest of a sheet's own text, the default is translated into the solver's language.
  std::string title = "Word puzzle";
  /// A sheet lists its planted words.
  bool word_bank = false;
  /// A sheet gives the first definition of each planted word, with the word itself blanked out.
  std::optional<Definitions> clues{};
  /// Is told of words that have no definition. Their clue is their first letter.
  NoticeHandler on_notice{};
};

struct Sheets {
  std::string html;
  /// Fewer than were given if the Control cut off the answers to the next.
  std::size_t puzzles = 0;
};

/// One HTML page that needs no other file, for A4 or Letter in black and white: a sheet for each
/// puzzle, and then the answers. Throws Error past the limits above.
Sheets make_sheets(Solver& solver, std::span<const Puzzle> puzzles,
                   const SheetOptions& options = {}, const Control& control = {});

/// Throws the Error that `make_sheets` would, so that it can be known before the puzzles are made.
void check_sheet_limits(Size size, std::uint64_t puzzles);

/// A picture to put in HTML, in the colour of the text around it. A route has a ring where it
/// starts, and an arrow for each step. Throws Error past the limit of a sheet.
std::string svg_of(const Board& board, std::span<const Cell> route = {});

}  // namespace boggle
