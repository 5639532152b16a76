#include "setup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "files.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

// Arguments are rows, unless they are plainly one line of tiles that the shell has split.
std::string board_text(const Arguments& arguments) {
  const std::vector<std::string>& parts = arguments.board;
  const auto letters = std::count_if(parts.begin(), parts.end(), [](const std::string& part) {
    return boggle::display_width(part) == 1;
  });
  const bool are_tiles = 2 * letters > std::ssize(parts) && parts.size() > 1;
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(parts.size())));
  const bool one_line = std::find(parts.begin(), parts.end(), "/") != parts.end() ||
                        (arguments.size ? std::ssize(parts) != arguments.size->rows
                                        : are_tiles && side * side == parts.size());
  if (are_tiles && !one_line && !arguments.size) {
    tell(fmt::format(
        "{} tiles make no square, so each is taken as a row; --size gives another shape",
        parts.size()));
  }
  return fmt::format("{}", fmt::join(parts, one_line ? " " : "/"));
}

}  // namespace

bool uses_builtin(const Arguments& arguments) {
  const auto& lists = arguments.dictionaries;
  return lists.empty() || std::find(lists.begin(), lists.end(), "builtin") != lists.end();
}

boggle::Dictionary load_dictionary(const Arguments& arguments) {
  boggle::DictionaryBuilder builder({arguments.language, arguments.keep_names, tell});
  for (const std::string& path : arguments.dictionaries) {
    if (path == "builtin") continue;
    InputFile list(path);
    builder.add(list.stream(), list.name());
  }
  if (uses_builtin(arguments)) {
    builder.add_builtin(arguments.vocabulary.value_or(boggle::Vocabulary::all));
  } else if (arguments.vocabulary) {
    tell("--vocabulary has no effect without the built-in list; add --dict builtin to use it");
  }
  if (arguments.dictionaries.empty() && arguments.language != boggle::Language()) {
    tell("the built-in list is English; give one in your language with --dict");
  }
  for (const std::string& path : arguments.exclusions) {
    InputFile list(path);
    builder.exclude(list.stream(), list.name());
  }
  return builder.build();
}

boggle::Rules rules_of(const Arguments& arguments) {
  boggle::Rules rules = boggle::Rules::named(arguments.rules);
  rules.min_length = std::max(1, arguments.min_length.value_or(rules.min_length));
  if (!arguments.points.empty()) {
    rules.points = arguments.points;
    rules.points_from = rules.min_length;
    rules.points_per_extra_letter = 0;
  }
  rules.wrap = arguments.wrap;
  rules.diagonals = !arguments.no_diagonals;
  return rules;
}

boggle::Board load_board(const Arguments& arguments) {
  const boggle::BoardOptions options{arguments.language, arguments.size, tell};
  if (!arguments.board.empty() && !arguments.file.empty()) {
    throw boggle::Error("give either a board or --file, not both");
  }
  if (!arguments.board.empty() && arguments.board != std::vector<std::string>{"-"}) {
    return boggle::Board::parse(board_text(arguments), options);
  }
  if (arguments.board.empty() && arguments.file.empty() && is_terminal(Channel::input)) {
    throw boggle::Error("expected a board such as pers/latg/sine/ters, or --file FILE");
  }
  InputFile file(arguments.file);
  return boggle::Board::read(file.stream(), file.name(), options);
}

boggle::Control control_of(const Arguments& arguments) {
  return {.threads = arguments.threads, .deadline = arguments.deadline};
}

void tell_undecided(const std::string& place, const std::vector<std::string>& words) {
  const std::ptrdiff_t shown = std::min<std::ptrdiff_t>(
      std::ssize(words), is_terminal(Channel::error) ? 100 : std::ssize(words));
  tell(fmt::format("{}timeout with {} undecided: {}{}", place, words.size(),
                   fmt::join(words.begin(), words.begin() + shown, " "),
                   shown < std::ssize(words) ? " ... (redirect standard error to see all)" : ""));
}

}  // namespace cli
