#include "view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "common/files.hpp"
#include "layout.hpp"
#include "terminal.hpp"

namespace boggle::cli {
namespace {

// Arguments are rows, unless they are plainly one line of tiles that the shell has split.
std::string board_text(const Arguments& parts, std::optional<Size> size, Context& context) {
  const auto letters = std::count_if(parts.begin(), parts.end(), [](const std::string& part) {
    return display_width(part.substr(0, part.find(':'))) == 1;
  });
  const bool are_tiles = 2 * letters > std::ssize(parts) && parts.size() > 1;
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(parts.size())));
  const bool one_line =
      std::find(parts.begin(), parts.end(), "/") != parts.end() ||
      (size ? std::ssize(parts) != size->rows : are_tiles && side * side == parts.size());
  if (are_tiles && !one_line && !size) context.tell(say::took_tiles_as_rows(parts.size()));
  return fmt::format("{}", fmt::join(parts, one_line ? " " : "/"));
}

}  // namespace

std::string View::status(const commands::Progress& progress) {
  if (!progress.share) return counted(progress.boards, "board");
  const int width = std::clamp(columns_of(Channel::error) - 20, 5, 40);
  const std::string done(static_cast<std::size_t>(*progress.share * width), '#');
  return fmt::format("solving [{:.<{}}] {:3.0f}%", done, width, 100 * *progress.share);
}

bool TextDeadline::has_passed() {
  const auto deadline = context_.control.deadline;
  if (has_passed_ || !deadline || ++pieces_ % 1024 != 0 ||
      std::chrono::steady_clock::now() - std::chrono::milliseconds(30) < *deadline)
    return has_passed_;
  if (context_.shortfall) context_.tell(*context_.shortfall);
  context_.fall_short(commands::Outcome::stopped, say::text_cut_short());
  return has_passed_ = true;
}

bool names_a_file(const Arguments& operands) {
  return operands.size() == 1 &&
         (operands[0].ends_with(".txt") || operands[0].ends_with(".csv") ||
          operands[0].ends_with(".json") ||
          (commands::exists(operands[0]) && !commands::is_folder(operands[0])));
}

void take_board(const Arguments& operands, commands::OneBoard& board, Context& context) {
  if (!board.file.is_given() &&
      (operands.empty() ? !is_terminal(Channel::input) : operands == Arguments{"-"})) {
    board.file = {"-"};
  } else if (!operands.empty()) {
    if (names_a_file(operands)) throw Error(say::board_or_file(operands[0], operands[0]));
    board.given = {board_text(operands, board.size, context)};
  }
}

commands::File file_in(const Arguments& operands) {
  return {operands.empty() || operands[0].empty() ? "-" : operands[0]};
}

}  // namespace boggle::cli
