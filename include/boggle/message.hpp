#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle {

namespace detail {
struct Wording;
}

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

/// How a message names an option: as "the option size", or as "--size".
enum class OptionStyle { words, flags };

/// An error or a notice, as a code, its arguments and a place. A program can tell messages apart by
/// their codes, and word them in its own way. Their English may change.
class Message {
 public:
  Message() = default;
  /// Plain text, which has no code.
  explicit Message(std::string_view text, Problem kind = Problem::other)
      : kind_(kind), plain_(text) {}

  /// Such as "ragged-row". Later versions may add codes, or stop using one.
  std::string code() const;
  /// Each is plain text, such as a number or the user's own, or is a message itself. The code
  /// "list" has its items here.
  const std::vector<Message>& arguments() const { return arguments_; }
  Problem kind() const { return kind_; }
  /// The name that the caller gave to the input, or empty.
  const std::string& source() const { return source_; }
  /// From 1, or 0 if no one line is meant.
  std::size_t line() const { return line_; }

  /// The same message, at another place.
  Message at(std::string_view source, std::size_t line = 0) const;

  /// In English, without the place. It is one line, and safe to show on a terminal.
  std::string cause(OptionStyle style = OptionStyle::words) const;
  /// "source:line: cause", less the parts that are unknown.
  std::string text(OptionStyle style = OptionStyle::words) const;

 private:
  friend struct detail::Wording;
  const detail::Wording* wording_ = nullptr;
  Problem kind_ = Problem::other;
  std::string plain_;
  std::vector<Message> arguments_;
  std::string source_;
  std::size_t line_ = 0;
};

/// Is told, in one printable line, of input that was skipped or reinterpreted. May be empty.
using NoticeHandler = std::function<void(const std::string&)>;

/// Is told of input that was read as it stands, but was probably meant otherwise, so that the
/// program can add its own remedy. If it is empty, the notice handler is told instead.
using HintHandler = std::function<void(Problem, const std::string&)>;

/// Give one as a NoticeHandler, to be told each whole Message and not only its text.
struct MessageHandler {
  std::function<void(const Message&)> tell;

  void operator()(const std::string& text) const;
};

}  // namespace boggle
