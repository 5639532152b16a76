#include "layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files.hpp"
#include "terminal.hpp"

namespace boggle::cli {
namespace {

// `cells` has `columns` to a row. All get the width of the widest.
Panel tabulate(const std::vector<Snippet>& cells, int columns) {
  int width = 0;
  for (const Snippet& cell : cells) width = std::max(width, cell.width);
  Panel lines;
  int column = 0;
  for (const Snippet& cell : cells) {
    if (column == 0) lines.emplace_back();
    Snippet& line = lines.back();
    line.text = line.padded(column * (width + 1)) + cell.text;
    line.width = column * (width + 1) + cell.width;
    column = (column + 1) % columns;
  }
  return lines;
}

// Word bonuses are red and letter bonuses cyan, much as in the games.
Snippet label_of(const Board& board, Cell cell) {
  const Bonus bonus = board.bonus(cell);
  const bool is_for_word = bonus == Bonus::double_word || bonus == Bonus::triple_word;
  Snippet label(board.label(cell));
  label.text = styled(label.text, bonus == Bonus::none ? Style::bold
                                  : is_for_word        ? Style::red
                                                       : Style::cyan);
  return label;
}

}  // namespace

std::string Snippet::padded(int to) const {
  return text + std::string(static_cast<std::size_t>(std::max(0, to - width)), ' ');
}

void print_side_by_side(const std::vector<Panel>& panels) {
  int width = 0;
  for (const Panel& panel : panels) {
    for (const Snippet& line : panel)
      width = std::max(width, line.width + (panel.size() > 1 ? 4 : 2));
  }
  const auto across =
      static_cast<std::size_t>(std::max(1, columns_of(Channel::output) / std::max(1, width)));
  std::string out;
  for (std::size_t first = 0; first < panels.size(); first += across) {
    const std::size_t last = std::min(panels.size(), first + across);
    std::size_t height = 0;
    for (std::size_t i = first; i < last; ++i) height = std::max(height, panels[i].size());
    if (first > 0 && height > 1) out += '\n';
    for (std::size_t line = 0; line < height; ++line) {
      out += "  ";
      for (std::size_t i = first; i < last; ++i) {
        out += (line < panels[i].size() ? panels[i][line] : Snippet()).padded(width);
      }
      out.erase(out.find_last_not_of(' ') + 1) += '\n';
    }
    print_if_long(out);
  }
  print(out);
}

std::string draw_board(const Board& board) {
  const auto [rows, columns] = board.size();
  if (std::max(rows, columns) > 40) return fmt::format("A board of {}x{} tiles\n", rows, columns);
  std::vector<Snippet> labels;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      labels.push_back(label_of(board, {row, column}));
  }
  std::string drawing;
  for (const Snippet& line : tabulate(labels, columns)) {
    // One line without a slash would read back as a square.
    drawing += "  " + line.text + (rows == 1 && columns > 1 ? " /\n" : "\n");
  }
  return drawing;
}

Panel draw_route(const Board& board, const std::vector<Cell>& path) {
  const Size size = board.size();
  const bool whole = std::max(size.rows, size.columns) <= 8;
  // On a large board, only the rows and columns that the path uses.
  const auto used = [&](int Cell::*axis, int side) {
    std::vector<int> lines;
    for (int line = 0; whole && line < side; ++line) lines.push_back(line);
    for (const Cell& cell : path) lines.push_back(cell.*axis);
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
  };
  const std::vector<int> columns = used(&Cell::column, size.columns);
  std::vector<Snippet> cells;
  for (const int row : used(&Cell::row, size.rows)) {
    for (const int column : columns) {
      const auto step = std::find(path.begin(), path.end(), Cell{row, column});
      const bool on_path = step != path.end();
      Snippet cell(on_path ? fmt::format("{}{}", step - path.begin() + 1, board.label(*step))
                           : " ·");
      cell.text = styled(cell.text, on_path ? Style::cyan : Style::faint);
      cells.push_back(cell);
    }
  }
  Panel panel = tabulate(cells, static_cast<int>(columns.size()));
  if (!whole) panel.emplace_back(fmt::format("from {},{}", path[0].row + 1, path[0].column + 1));
  return panel;
}

std::string cells_of(const std::vector<Cell>& path) {
  std::string text;
  text.reserve(4 * path.size());
  const auto append = [&](int number) {
    const fmt::format_int digits(number);
    for (std::size_t i = 0; i < digits.size(); ++i) text += digits.data()[i];
  };
  for (const auto [row, column] : path) {
    if (!text.empty()) text += ' ';
    append(row + 1);
    text += ',';
    append(column + 1);
  }
  return text;
}

Panel draw_counts(const std::string& title, const std::vector<std::vector<std::size_t>>& rows) {
  std::size_t most = 0;
  for (const auto& row : rows) most = std::max(most, *std::max_element(row.begin(), row.end()));
  const std::size_t width = fmt::format_int(most).size() + 1;
  Panel panel = {Snippet(title)};
  for (const auto& row : rows) {
    Snippet& line = panel.emplace_back();
    line.text.assign(row.size() * width - 1, ' ');
    line.width = static_cast<int>(line.text.size());
    for (std::size_t i = 0; i < row.size(); ++i) {
      const fmt::format_int digits(row[i]);
      std::copy_n(digits.data(), digits.size(), &line.text[(i + 1) * width - 1 - digits.size()]);
    }
  }
  return panel;
}

void print_scored(const std::vector<ScoredBoard>& boards) {
  std::string lines;
  for (const auto& [board, score] : boards) {
    lines += fmt::format("{}\t{}\t{}\n", board.to_string(), score.points, score.words);
    print_if_long(lines);
  }
  print(lines);
}

}  // namespace boggle::cli
