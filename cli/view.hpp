#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/boards.hpp"

namespace boggle::cli {

namespace say = detail::say;
using commands::Context;
using commands::Fields;
using Arguments = std::vector<std::string>;

// The program's side of one command: the options that only shape its text, and that text. Each is a
// file of views/ that has the command's name, and defines NAME_view(). CMake finds them.
class View {
 public:
  virtual ~View() = default;

  // The fields store into this object.
  virtual void declare(Fields& fields) = 0;
  // Runs the command, and prints its result. `operands` are the arguments that are no options.
  virtual void run(const Arguments& operands, Context& context) = 0;
  // A line to show while it works.
  virtual std::string status(const commands::Progress& progress);

  std::string_view summary;
  std::vector<std::string_view> examples;
  bool needs_words = true;
};

template <class Request>
class ViewOf : public View {
 public:
  explicit ViewOf(std::initializer_list<std::string_view> own_examples) {
    summary = Request::summary;
    examples = own_examples;
  }

  void declare(Fields& fields) override { request_.declare(fields); }

 protected:
  Request request_;
};

// Text for people can take much longer to lay out than to find, so it ends soon after the timeout.
class TextDeadline {
 public:
  explicit TextDeadline(Context& context) : context_(context) {}

  bool exists() const { return context_.control.deadline.has_value(); }
  // Is asked before each small piece. The first time that it says so, it tells the user.
  bool has_passed();

 private:
  Context& context_;
  unsigned pieces_ = 0;
  bool has_passed_ = false;
};

bool names_a_file(const Arguments& operands);
// The operands are a board, and if there are none it is in a file or on standard input.
void take_board(const Arguments& operands, commands::OneBoard& board, Context& context);
// The one operand, or else standard input.
commands::File file_in(const Arguments& operands);

}  // namespace boggle::cli
