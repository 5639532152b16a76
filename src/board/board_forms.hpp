#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid_reader.hpp"

// Boards as other programs and people write them, turned into the plain forms.
namespace boggle::detail {

// From JSON or the like: rows of tiles, rows as strings, or one list of tiles. The rows end in
// '/'. Throws Error, with a line but no source.
std::string text_of_literal_board(std::string_view literal);

// A row to each line, with '.' for the spaces that line its tiles up. Nothing if the lines are no
// such grid.
std::optional<std::vector<std::string>> spaces_as_holes(std::span<const Line> lines);

// "P-E-R-S" or "P - E - R - S" as "P E R S", or nothing if not every second tile is a dash.
std::optional<std::string> dashes_as_spaces(std::string_view line);

// "P/N A" as "P|N A", or nothing if the line has no such tile between separators.
std::optional<std::string> slashes_as_either(std::string_view line);

// Splits off a second grid of bonuses, which follows an empty line or "//". Empty if there is none.
std::vector<std::vector<Bonus>> take_bonus_grid(std::vector<Line>& lines);

// A board without the points and word count that `score` writes after it.
std::string_view without_totals(std::string_view line);
// What follows "North: ", "[25/12, 08:00] North: ", "<north> ", a bullet or a number, or nothing.
std::string_view after_speaker(std::string_view line);
// Where "# my board" starts, or npos. "# a b c" is a row, with a hole.
std::size_t start_of_comment(std::string_view line);

}  // namespace boggle::detail
