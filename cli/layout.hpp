#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/json.hpp"
#include "files.hpp"
#include "text/strings.hpp"

// Text for people, fitted to the terminal.
namespace boggle::cli {

// Its width leaves out any colour codes.
struct Snippet {
  Snippet() = default;
  explicit Snippet(std::string plain) : text(std::move(plain)), width(display_width(text)) {}

  std::string padded(int to) const;

  std::string text;
  int width = 0;
};

// Lines, from the top.
using Panel = std::vector<Snippet>;

// Prints the panels left to right in even columns, as many to a row as fit.
void print_side_by_side(const std::vector<Panel>& panels);

// Rows of labels that read back as the board, or only its size if it is too large to draw.
std::string draw_board(const Board& board);
// The path's tiles with their order, and a dot for each other tile near them.
Panel draw_route(const Board& board, const std::vector<Cell>& path);

// "1,1 1,2 2,2"
std::string cells_of(const std::vector<Cell>& path);
// A count for each tile, under a title.
Panel draw_counts(const std::string& title, const std::vector<std::vector<std::size_t>>& rows);

using detail::counted;

template <class Result>
void print_json(const Result& result, bool one_line = false) {
  commands::Json json({}, one_line);
  json.spill = print_if_long;
  print((json << result).text);
}

// A line for each, as `score` writes it.
void print_scored(const std::vector<ScoredBoard>& boards);

}  // namespace boggle::cli
