#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace boggle {

/// What is wrong, where the remedy depends on the program: an option, an argument or a control.
/// Later versions may add more.
enum class Problem {
  other,
  tiles_make_no_square,  ///< They need a size, or rows.
  dice_make_no_square,   ///< They need a size.
  several_boards,        ///< They were given where one was expected.
  one_board,             ///< Its rows were given where each line is a board.
  needs_values,          ///< The board has bonuses or values, and the rules have no letter values.
  q_may_be_plain,        ///< A q was read as Qu, under rules whose game may have none.
};

/// "other", "tiles-make-no-square" and so on.
std::string_view name_of(Problem problem);

/// Bad input. `what()` is "source:line: cause", less the parts that are unknown, and is safe to
/// show on a terminal.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string_view cause, std::string_view source = {}, std::size_t line = 0);
  Error(Problem kind, std::string_view cause, std::string_view source = {}, std::size_t line = 0);

  /// The same error, at another place.
  Error at(std::string_view source, std::size_t line = 0) const;

  Problem kind() const { return kind_; }
  const std::string& cause() const { return cause_; }
  /// The name that the caller gave to the input, or empty.
  const std::string& source() const { return source_; }
  /// From 1, or 0 if no one line is at fault.
  std::size_t line() const { return line_; }

 private:
  Problem kind_;
  std::string cause_;
  std::string source_;
  std::size_t line_;
};

/// Is told, in one printable line, of input that was skipped or reinterpreted. May be empty.
using NoticeHandler = std::function<void(const std::string&)>;

/// Is told of input that was read as it stands, but was probably meant otherwise, so that the
/// program can add its own remedy. If it is empty, the notice handler is told instead.
using HintHandler = std::function<void(Problem, const std::string&)>;

}  // namespace boggle
