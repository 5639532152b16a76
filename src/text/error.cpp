#include "boggle/error.hpp"

#include "boggle/text.hpp"
#include "text/strings.hpp"

namespace boggle {
namespace {

using detail::concat;

std::string located(std::string_view cause, std::string_view source, std::size_t line) {
  if (source.empty()) return line == 0 ? concat(cause) : concat("line ", line, ": ", cause);
  return line == 0 ? concat(source, ": ", cause) : concat(source, ":", line, ": ", cause);
}

}  // namespace

std::string_view name_of(Problem problem) {
  switch (problem) {
    case Problem::tiles_make_no_square:
      return "tiles-make-no-square";
    case Problem::dice_make_no_square:
      return "dice-make-no-square";
    case Problem::several_boards:
      return "several-boards";
    case Problem::one_board:
      return "one-board";
    case Problem::needs_values:
      return "needs-values";
    case Problem::q_may_be_plain:
      return "q-may-be-plain";
    case Problem::other:
      break;
  }
  return "other";
}

Error::Error(std::string_view cause, std::string_view source, std::size_t line)
    : Error(Problem::other, cause, source, line) {}

Error::Error(Problem kind, std::string_view cause, std::string_view source, std::size_t line)
    : std::runtime_error(printable(located(cause, source, line))),
      kind_(kind),
      cause_(printable(cause)),
      source_(source),
      line_(line) {}

Error Error::at(std::string_view source, std::size_t line) const {
  return {kind_, cause_, source, line};
}

}  // namespace boggle
