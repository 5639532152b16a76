#include "inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "files.hpp"
#include "json/files.hpp"
#include "messages.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

class ProgramHost : public bindings::Host {
  void open(const std::string& file, const Reader& read) override {
    InputFile input(file);
    read(input.stream(), input.name());
  }
  bool exists(const std::string& file) override { return bindings::exists(file); }
  void notify(const std::string& notice) override { tell(notice); }
  std::string spell(std::string_view option, std::string_view value) const override {
    return fmt::format("--{}{}{}", option, value.empty() ? "" : " ", value);
  }
};

}  // namespace

bindings::Host& host() {
  static ProgramHost program;
  return program;
}

boggle::BoardOptions board_options(const boggle::Rules& rules, boggle::Language language,
                                   std::optional<boggle::Size> size) {
  boggle::BoardOptions options = rules.board_options(language);
  options.size = size;
  options.on_notice = tell;
  options.on_hint = tell_hint;
  return options;
}

void BoardInput::declare(Description& command) {
  command.operand = {"BOARD", "Such as pers/latg/sine/ters, or a row an argument", &parts_, true};
  command.options.text("file", "FILE", file_, "Read the board from a file (- is standard input)");
  command.options.size(size_, "Rows by columns, for a board given as one run of tiles");
}

boggle::Board BoardInput::load(const boggle::Rules& rules, boggle::Language language) const {
  boggle::Board board = read(board_options(rules, language, size_));
  bindings::tell_of_worthless_letters(board, rules, host());
  return board;
}

std::optional<std::string> BoardInput::file() const {
  if (parts_.empty()) return file_;
  const bool is_file =
      parts_.size() == 1 && file_.empty() &&
      (parts_[0] == "-" || (bindings::exists(parts_[0]) && !bindings::is_folder(parts_[0])) ||
       parts_[0].ends_with(".txt"));
  return is_file ? std::optional(parts_[0]) : std::nullopt;
}

boggle::Board BoardInput::read(const boggle::BoardOptions& options) const {
  if (!parts_.empty() && !file_.empty()) {
    throw boggle::Error("give either a board or --file, not both");
  }
  if (!parts_.empty() && parts_ != std::vector<std::string>{"-"}) {
    return boggle::Board::parse(text(), options);
  }
  if (parts_.empty() && file_.empty() && is_terminal(Channel::input)) {
    throw boggle::Error("expected a board such as pers/latg/sine/ters, or --file FILE");
  }
  InputFile file(file_);
  return boggle::Board::read(file.stream(), file.name(), options);
}

// Arguments are rows, unless they are plainly one line of tiles that the shell has split.
std::string BoardInput::text() const {
  const auto letters = std::count_if(parts_.begin(), parts_.end(), [](const std::string& part) {
    const std::size_t marks = part.find(':');
    return boggle::display_width(part.substr(0, marks)) == 1;
  });
  const bool are_tiles = 2 * letters > std::ssize(parts_) && parts_.size() > 1;
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(parts_.size())));
  const bool one_line =
      std::find(parts_.begin(), parts_.end(), "/") != parts_.end() ||
      (size_ ? std::ssize(parts_) != size_->rows : are_tiles && side * side == parts_.size());
  if (are_tiles && !one_line && !size_) {
    tell(fmt::format(
        "{} tiles make no square, so each is taken as a row; --size gives another shape",
        parts_.size()));
  }
  return fmt::format("{}", fmt::join(parts_, one_line ? " " : "/"));
}

void StreamInput::declare(Description& command) {
  command.operand = {"FILE", "The input (default: standard input)", &paths_};
}

Effort::Effort() { on_deadline = stop_waiting_at; }

}  // namespace cli
