#include "board/doubts.hpp"

#include <algorithm>
#include <cmath>

#include "board/board_forms.hpp"
#include "board/bonus_text.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

bool look_like_several_boards(std::span<const Line> lines, Size size) {
  if (lines.size() < 2) return false;
  const auto has_rows = [](const Line& line) {
    const std::string_view text = trimmed(line.text);
    return has(text.substr(0, text.size() - 1), "/");
  };
  if (size.rows >= 2 * std::ssize(lines)) return std::all_of(lines.begin(), lines.end(), has_rows);
  if (size.rows != std::ssize(lines) || size.rows == size.columns) return false;
  const auto side = static_cast<int>(std::sqrt(size.columns));
  if (side >= 4 && side * side == size.columns) return true;
  // Squares, with an empty line after the first.
  const auto width = static_cast<std::size_t>(size.columns);
  const auto has_gap_before = [&](std::size_t line) {
    return lines[line].number > lines[line - 1].number + 1;
  };
  return width > 1 && lines.size() % width == 0 && has_gap_before(width) && !has_gap_before(1);
}

bool starts_with_a_title(std::span<const Line> lines, Size size) {
  const auto looks_so = [](const Line& line) {
    const std::string_view text = trimmed(line.text);
    return (has(text, " ") && has_a_word(text)) || case_of(text) == LetterCase::capitalised;
  };
  return lines.size() > 1 && size.rows == size.columns + 1 && size.columns > 2 &&
         looks_so(lines[0]) && !looks_so(lines[1]);
}

// As two boards have that stand side by side.
bool has_a_wide_gap(std::span<const Line> lines) {
  const auto has_one = [](const Line& line) {
    const std::string_view row = trimmed(line.text);
    const std::size_t gap = row.find("   ");
    const auto is_narrow = [](std::string_view part) {
      return !has(part, "  ") && display_width(part) > 1;
    };
    return gap != std::string_view::npos && is_narrow(row.substr(0, gap)) && !has_any(row, ":[");
  };
  return lines.size() > 1 && std::all_of(lines.begin(), lines.end(), has_one);
}

// As Markdown's bullets and bold do.
bool starts_with_a_star(const Line& line) { return trimmed(line.text).starts_with('*'); }

// As in "S_TdO_", where each letter has its bonus or a blank after it.
bool has_signs_between_letters(std::span<const Line> lines, const Board& board) {
  const std::vector<Tile>& tiles = tiles_of(board);
  if (board.size().columns % 2 != 0 || board.size().columns < 4 || lines.size() > 64) return false;
  for (std::size_t i = 0; i < tiles.size(); i += 2) {
    if (tiles[i] == hole_tile ||
        std::u32string_view(U".dtlw").find(tiles[i + 1]) == std::u32string_view::npos)
      return false;
  }
  return std::count(tiles.begin(), tiles.end(), hole_tile) > 0;
}

// A tile that is more likely a word, or a letter with its bonus. Brackets leave no doubt.
std::string doubtful_tile(std::span<const Line> lines, const Board& board) {
  for (const std::u32string& text : BoardView::compounds(board)) {
    if (text.size() < 3 || !is_ordinary(text)) continue;
    std::string tile = to_utf8(text);
    if (text.size() == 3 && !ends_like_a_bonus(tile)) continue;
    const auto has_brackets = [](const Line& line) { return has(line.text, "["); };
    return std::any_of(lines.begin(), lines.end(), has_brackets) ? std::string() : tile;
  }
  return {};
}

}  // namespace

void tell_doubts(std::span<const Line> lines, const Board& board, const BoardOptions& options,
                 std::string_view source) {
  const auto tell = [&](const Message& doubt) { notify_or_hint(options, doubt.at(source)); };
  if (!options.size && look_like_several_boards(lines, board.size())) {
    tell(say::took_lines_as_one_board(lines.size(), to_string(board.size())));
  } else if (!options.size && has_a_wide_gap(lines)) {
    tell(say::took_wide_board(to_string(board.size())));
  } else if (options.expects_bonuses && has_signs_between_letters(lines, board)) {
    tell(say::took_bonus_signs_as_tiles());
  } else if (!options.size && lines.size() > 1 && board.size().columns > board.size().rows &&
             std::all_of(lines.begin(), lines.end(), starts_with_a_star)) {
    tell(say::took_stars_as_tiles());
  } else if (!options.size && starts_with_a_title(lines, board.size())) {
    tell(say::took_title_as_row(trimmed(lines[0].text)));
  } else if (const std::string tile = doubtful_tile(lines, board); !tile.empty()) {
    tell(ends_like_a_bonus(tile) ? say::took_bonus_as_letters(tile) : say::took_word_as_tile(tile));
  }
}

void hint_at_plain_q(std::string_view text, const BoardBuilder& board, const BoardOptions& options,
                     std::string_view source) {
  const std::size_t q = text.find_first_of("qQ");
  if (!board.q_is_qu() || q == std::string_view::npos || (q > 0 && text[q - 1] == '[')) return;
  const auto is_qu = [&](const Tile& tile) { return board.text_of(tile) == U"qu"; };
  if (std::none_of(board.tiles().begin(), board.tiles().end(), is_qu)) return;
  notify_or_hint(options, say::took_q_as_qu().at(source));
}

}  // namespace boggle::detail
