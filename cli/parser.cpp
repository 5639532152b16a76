#include "parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "files.hpp"
#include "help.hpp"
#include "terminal.hpp"
#include "version.hpp"

namespace cli {
namespace {

using Takes = bindings::Option::Takes;

void declare(CLI::App& app, const bindings::Option& option) {
  const std::string name = "--" + option.name;
  const auto store = [name, set = option.store](const std::string& text) {
    try {
      set(text);
    } catch (const boggle::Error& error) {
      throw error.at(name);
    }
  };
  CLI::Option* declared = nullptr;
  if (option.takes == Takes::nothing) {
    declared =
        app.add_flag_function(name, [store](std::int64_t count) { store(count > 0 ? "1" : "0"); });
  } else if (option.takes == Takes::one_value) {
    declared = app.add_option_function<std::string>(name, store);
  } else if (option.takes == Takes::a_group_each_time) {
    const auto store_all = [store](const std::vector<std::string>& texts) {
      store(bindings::joined({texts.begin(), texts.end()}, " "));
    };
    declared =
        app.add_option_function<std::vector<std::string>>(name, store_all)->trigger_on_parse();
  } else {
    const auto store_each = [store](const std::vector<std::string>& texts) {
      for (const std::string& text : texts) store(text);
    };
    // Only a few take several values at once, as they would swallow a board that follows.
    declared = app.add_option_function<std::vector<std::string>>(name, store_each)
                   ->allow_extra_args(false)
                   ->expected(1, option.takes == Takes::several_values ? 1 << 20 : 1);
  }
  const bool keeps_last = option.takes == Takes::nothing || option.takes == Takes::one_value;
  declared->multi_option_policy(keeps_last ? CLI::MultiOptionPolicy::TakeLast
                                           : CLI::MultiOptionPolicy::TakeAll);
}

// As a list, CLI11 would strip the brackets from "[th]e/a[in]". So values after the first are
// left over, and collected afterwards.
void declare(CLI::App& app, const Operand& operand) {
  std::vector<std::string>& values = *operand.values;
  app.add_option_function<std::string>(operand.name,
                                       [&values](const std::string& value) { values = {value}; })
      ->type_name("");
  if (operand.several) app.allow_extras();
}

// "-ab-/cdef" is a board with holes, and no option. A space before it makes that plain to CLI11.
void mark_boards(std::vector<std::string>& arguments, const Description& command) {
  const auto takes_a_value = [&](const std::string& argument) {
    const auto& options = command.options.all();
    return std::any_of(options.begin(), options.end(), [&](const bindings::Option& option) {
      return option.takes != Takes::nothing && argument == "--" + option.name;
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

// Returns false if the help was asked for, and printed.
bool parse_options(const Description& command, std::vector<std::string> arguments) {
  CLI::App app;
  app.allow_windows_style_options(false);  // A board may start with a slash.
  if (command.operand) declare(app, *command.operand);
  if (command.operand && command.operand->several) mark_boards(arguments, command);
  for (const bindings::Option& option : command.options.all()) declare(app, option);
  try {
    std::reverse(arguments.begin(), arguments.end());
    app.parse(arguments);
    for (const std::string& value : app.remaining()) {
      if (value == "--") continue;
      if (value.starts_with('-') || !command.operand) throw CLI::ExtrasError({value});
      command.operand->values->push_back(value);
    }
    return true;
  } catch (const CLI::CallForHelp&) {
    print(command_help(command));
    return false;
  } catch (const CLI::ParseError& error) {
    throw boggle::Error(error.what() + ("; see boggle " + command.name) + " --help");
  }
}

}  // namespace

std::unique_ptr<Command> parse_command_line(std::vector<std::string> arguments) {
  if (arguments.size() <= 1 && !is_terminal(Channel::input)) return contest_command();
  const std::string program = arguments.empty() ? "" : arguments[0];
  if (!arguments.empty()) arguments.erase(arguments.begin());
  const auto is_help = [](const std::string& argument) {
    return argument == "-h" || argument == "--help";
  };
  if (arguments.size() == 2 && is_help(arguments[0])) std::swap(arguments[0], arguments[1]);
  if (arguments.empty() || is_help(arguments[0])) {
    print(program_help());
    return nullptr;
  }
  if (arguments[0] == "--version") {
    print(version_text(program));
    return nullptr;
  }
  for (auto& command : all_commands()) {
    const Description description = command->describe();
    if (description.name != arguments[0]) continue;
    arguments.erase(arguments.begin());
    return parse_options(description, std::move(arguments)) ? std::move(command) : nullptr;
  }
  throw boggle::Error("expected a command, but found \"" + arguments[0] + "\"; see boggle --help");
}

}  // namespace cli
