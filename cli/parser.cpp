#include "parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "files.hpp"
#include "help.hpp"
#include "terminal.hpp"
#include "text/strings.hpp"
#include "version.hpp"

namespace boggle::cli {
namespace {

using commands::Field;
using commands::Takes;

void declare(CLI::App& app, const Field& field) {
  const std::string name = "--" + std::string(field.name);
  const Takes takes = field.form.takes;
  const auto store = [name, set = field.store](const std::string& text) {
    try {
      set({text});
    } catch (const Error& error) {
      throw error.at(name);
    }
  };
  CLI::Option* declared = nullptr;
  if (takes == Takes::nothing) {
    declared =
        app.add_flag_function(name, [store](std::int64_t count) { store(count > 0 ? "1" : "0"); });
  } else if (takes == Takes::one_value) {
    declared = app.add_option_function<std::string>(name, store);
  } else if (takes == Takes::a_group_each_time || takes == Takes::four_values) {
    const auto store_all = [store](const Arguments& texts) { store(detail::joined(texts, " ")); };
    declared = app.add_option_function<Arguments>(name, store_all)->trigger_on_parse();
    if (takes == Takes::four_values) declared->allow_extra_args(false)->expected(1, 4);
  } else {
    const auto store_each = [store](const Arguments& texts) {
      for (const std::string& text : texts) store(text);
    };
    // Only a few take several values at once, as they would swallow a board that follows.
    declared = app.add_option_function<Arguments>(name, store_each)
                   ->allow_extra_args(false)
                   ->expected(1, takes == Takes::several_values ? 1 << 20 : 1);
  }
  const bool keeps_last = takes == Takes::nothing || takes == Takes::one_value;
  declared->multi_option_policy(keeps_last ? CLI::MultiOptionPolicy::TakeLast
                                           : CLI::MultiOptionPolicy::TakeAll);
}

// "-ab-/cdef" is a board with holes, and no option. A space before it makes that plain to CLI11.
void mark_boards(Arguments& arguments, const std::vector<Field>& options) {
  const auto takes_a_value = [&](const std::string& argument) {
    return std::any_of(options.begin(), options.end(), [&](const Field& option) {
      return option.form.takes != Takes::nothing && argument == "--" + std::string(option.name);
    });
  };
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    std::string& argument = arguments[i];
    const bool is_board =
        argument.starts_with("--")
            ? argument.find('/') < argument.find('=')
            : argument.starts_with('-') && argument.find_first_of("/- \n", 1) != std::string::npos;
    if (is_board && (i == 0 || !takes_a_value(arguments[i - 1]))) argument.insert(0, " ");
  }
}

// Stores the options, and returns the operands, or nothing if the help was asked for.
std::optional<Arguments> parse(const Invocation& command, Arguments arguments) {
  CLI::App app;
  app.allow_windows_style_options(false);  // A board may start with a slash.
  const std::vector<Field> options = command.options();
  Arguments operands;
  if (const Field* const operand = command.operand()) {
    // As a list, CLI11 would strip the brackets from "[th]e/a[in]". So the rows of a board after
    // the first are left over, and collected afterwards.
    app.add_option_function<std::string>(std::string(operand->form.shape),
                                         [&](const std::string& value) { operands = {value}; });
    const bool is_board = operand->form.name == commands::types::board.form.name;
    app.allow_extras(is_board || operand->form.takes == Takes::several_values);
    if (is_board) mark_boards(arguments, options);
  }
  for (const Field& option : options) declare(app, option);
  try {
    std::reverse(arguments.begin(), arguments.end());
    app.parse(arguments);
    for (const std::string& value : app.remaining()) {
      if (value == "--") continue;
      if (value.starts_with('-') || command.operand() == nullptr) throw CLI::ExtrasError({value});
      operands.push_back(value);
    }
    return operands;
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Error(say::bad_usage(error.what(), command.name()));
  }
}

}  // namespace

Exit run_command_line(Arguments arguments) {
  if (arguments.size() <= 1 && !is_terminal(Channel::input)) return Invocation("contest").run({});
  const auto is_help = [&](std::size_t i) {
    return arguments[i] == "-h" || arguments[i] == "--help";
  };
  if (arguments.size() == 3 && is_help(1)) std::swap(arguments[1], arguments[2]);
  if (arguments.size() <= 1 || is_help(1)) {
    print(program_help());
  } else if (arguments[1] == "--version") {
    print(version_text(arguments[0]));
  } else {
    Invocation command(arguments[1]);
    if (const auto operands = parse(command, {arguments.begin() + 2, arguments.end()}))
      return command.run(*operands);
    print(command_help(command));
  }
  return Exit::done;
}

}  // namespace boggle::cli
