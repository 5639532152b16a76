#include "help.hpp"

#include <fmt/format.h>

namespace cli {
namespace {

constexpr std::string_view help_row = "Print this help";

// The help goes on a line of its own if the name is long.
std::string row(std::string_view name, std::string_view help) {
  constexpr std::size_t width = 28;
  if (name.size() < width) return fmt::format("  {:<{}}{}\n", name, width, help);
  return fmt::format("  {}\n{}", name, row("", help));
}

}  // namespace

std::string program_help() {
  std::string text =
      "Finds the words on Boggle boards.\nUsage: boggle [OPTIONS] [COMMAND]\n\nOptions:\n";
  text += row("-h,--help", help_row) +
          row("--version", "Print the version, and where the licences are");
  text += "\nCommands:\n";
  for (const auto& command : all_commands()) {
    const Description description = command->describe();
    text += row(description.name, description.summary);
  }
  return text +
         "\nWith no command, input that is not a terminal is read as by contest.\n\n"
         "Examples:\n  boggle solve pers/latg/sine/ters\n  boggle solve --help\n";
}

std::string command_help(const Description& command) {
  std::string text = fmt::format("{}\nUsage: boggle {} [OPTIONS]", command.summary, command.name);
  if (const auto& operand = command.operand) {
    text +=
        fmt::format(" [{}]\n\nPositionals:\n{}", operand->name, row(operand->name, operand->help));
  } else {
    text += '\n';
  }
  std::string_view heading = "Options";
  text += "\nOptions:\n" + row("-h,--help", help_row);
  for (const bindings::Option& option : command.options.all()) {
    if (option.heading != heading) text += fmt::format("\n{}:\n", heading = option.heading);
    text += row("--" + option.name + (option.shape.empty() ? "" : " ") + option.shape, option.help);
  }
  text += "\nExamples:\n";
  for (const std::string& example : command.examples) text += "  " + example + "\n";
  return text;
}

}  // namespace cli
