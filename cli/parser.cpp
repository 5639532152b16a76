#include "parser.hpp"

#include <CLI/CLI.hpp>

#include "files.hpp"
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
    declared = app.add_flag_function(
        name, [store](std::int64_t count) { store(count > 0 ? "1" : "0"); }, option.help);
  } else if (option.takes == Takes::one_value) {
    declared = app.add_option_function<std::string>(name, store, option.help);
  } else {
    const auto store_each = [store](const std::vector<std::string>& texts) {
      for (const std::string& text : texts) store(text);
    };
    // Only a few take several values at once, as they would swallow a board that follows.
    declared = app.add_option_function<std::vector<std::string>>(name, store_each, option.help)
                   ->allow_extra_args(false)
                   ->expected(1, option.takes == Takes::several_values ? 1 << 20 : 1);
  }
  const bool keeps_last = option.takes == Takes::nothing || option.takes == Takes::one_value;
  declared->type_name(option.shape)
      ->group(option.heading)
      ->multi_option_policy(keeps_last ? CLI::MultiOptionPolicy::TakeLast
                                       : CLI::MultiOptionPolicy::TakeAll);
}

// As a list, CLI11 would strip the brackets from "[th]e/a[in]". So values after the first are
// left over, and collected here.
void declare(CLI::App& app, const Operand& operand) {
  std::vector<std::string>& values = *operand.values;
  app.add_option_function<std::string>(
         operand.name, [&values](const std::string& value) { values = {value}; }, operand.help)
      ->type_name("");
  if (!operand.several) return;
  app.allow_extras()->parse_complete_callback([&app, &values] {
    for (const std::string& value : app.remaining()) {
      if (value == "--") continue;
      if (value.starts_with('-')) throw CLI::ExtrasError({value});
      values.push_back(value);
    }
  });
}

CLI::App& declare(CLI::App& program, const Description& command) {
  CLI::App& app = *program.add_subcommand(command.name, command.summary);
  if (command.operand) declare(app, *command.operand);
  for (const bindings::Option& option : command.options.all()) declare(app, option);
  std::string examples = "Examples:";
  for (const std::string& example : command.examples) examples += "\n  " + example;
  app.footer(examples);
  return app;
}

}  // namespace

std::unique_ptr<Command> parse_command_line(int argc, char** argv) {
  if (argc <= 1 && !is_terminal(Channel::input)) return contest_command();

  CLI::App program("Finds the words on Boggle boards.", "boggle");
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.group("Commands");
  program.require_subcommand(0, 1);
  program.set_version_flag("--version", [argv] { return version_text(argv[0]); });
  auto commands = all_commands();
  std::unique_ptr<Command> chosen;
  for (auto& command : commands) {
    declare(program, command->describe()).final_callback([&] { chosen = std::move(command); });
  }
  program.footer(
      "With no command, input that is not a terminal is read as by contest.\n\n"
      "Examples:\n  boggle solve pers/latg/sine/ters\n  boggle solve --help");

  try {
    program.parse(argc, argv);
    if (!chosen) print(program.help());
    return chosen;
  } catch (const CLI::CallForVersion& version) {
    print(version.what());
  } catch (const CLI::CallForHelp&) {
    print(program.help());
  } catch (const CLI::ParseError& error) {
    const auto given = program.get_subcommands();
    if (given.empty()) {
      throw boggle::Error("expected a command, but found \"" + std::string(argv[1]) +
                          "\"; see boggle --help");
    }
    throw boggle::Error(error.what() + ("; see boggle " + given[0]->get_name()) + " --help");
  }
  return nullptr;
}

}  // namespace cli
