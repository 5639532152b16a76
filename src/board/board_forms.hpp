#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/grid_reader.hpp"

// Boards as other programs and people write them, turned into the plain forms.
namespace boggle::detail {

// A row to each line, with '.' for the spaces that line its tiles up. Nothing if the lines are no
// such grid.
std::optional<std::vector<std::string>> spaces_as_holes(std::span<const Line> lines);

// "P-E-R-S" or "P - E - R - S" as "P E R S", or nothing if not every second tile is a dash.
std::optional<std::string> dashes_as_spaces(std::string_view line);

// "P/N A" as "P|N A", or nothing if the line has no such tile between separators.
std::optional<std::string> slashes_as_either(std::string_view line);

// The same for each of a board's lines. Every row must have the dashes.
std::optional<std::vector<std::string>> dashes_as_spaces(std::span<const Line> lines);
std::optional<std::vector<std::string>> slashes_as_either(std::span<const Line> lines);

// Splits off a second grid of bonuses, which follows an empty line or "//". Empty if there is none.
std::vector<std::vector<Bonus>> take_bonus_grid(std::vector<Line>& lines);

// A board without the points and word count that `score` writes after it.
std::string_view without_totals(std::string_view line);
// What follows "North: ", "[25/12, 08:00] North: ", "<north> ", a bullet or a number, or nothing.
std::string_view after_speaker(std::string_view line);
// Where "# my board" starts, or npos. "# a b c" is a row, with a hole.
std::size_t start_of_comment(std::string_view line);
// The whole line is one, even where it would read as tiles. "# ING A" is not.
bool is_surely_comment(std::string_view line);
// So many letters in a row, outside any brackets.
bool has_a_word(std::string_view text, std::size_t letters = 3);

}  // namespace boggle::detail
