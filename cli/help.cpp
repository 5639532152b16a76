#include "help.hpp"

#include <fmt/format.h>

#include "text/strings.hpp"

namespace boggle::cli {
namespace {

constexpr std::string_view help_row = "Print this help";

// The help goes on a line of its own if the name is long.
std::string row(std::string_view name, std::string_view help) {
  constexpr std::size_t width = 28;
  if (name.size() < width) return fmt::format("  {:<{}}{}\n", name, width, help);
  return fmt::format("  {}\n{}", name, row("", help));
}

}  // namespace

std::string shape_of(const commands::Field& field) {
  return field.form.shape.empty() ? detail::joined(field.choices, "|")
                                  : std::string(field.form.shape);
}

std::string help_of(const commands::Field& field) {
  return std::string(field.help) +
         (field.takes_others ? ": " + detail::joined(field.choices, ", ") : "");
}

std::string program_help() {
  std::string text =
      "Finds the words on Boggle boards.\nUsage: boggle [OPTIONS] [COMMAND]\n\nOptions:\n";
  text += row("-h,--help", help_row) +
          row("--version", "Print the version, and where the licences are");
  text += "\nCommands:\n";
  for (const std::string_view name : Invocation::commands())
    text += row(name, Invocation(name).view().summary);
  return text +
         "\nWith no command, input that is not a terminal is read as by contest.\n\n"
         "Examples:\n  boggle solve pers/latg/sine/ters\n  boggle solve --help\n";
}

std::string command_help(const Invocation& command) {
  std::string text =
      fmt::format("{}\nUsage: boggle {} [OPTIONS]", command.view().summary, command.name());
  const commands::Field* const operand = command.operand();
  text += operand == nullptr ? "\n"
                             : fmt::format(" [{}]\n\nPositionals:\n{}", shape_of(*operand),
                                           row(shape_of(*operand), operand->help));
  std::string_view heading = "Options";
  text += "\nOptions:\n" + row("-h,--help", help_row);
  for (const commands::Field& option : command.options()) {
    if (option.heading != heading) text += fmt::format("\n{}:\n", heading = option.heading);
    text += row(fmt::format("--{} {}", option.name, shape_of(option)), help_of(option));
  }
  text += "\nA FILE may be - for standard input. Rows and columns count from 1.\n\nExamples:\n";
  for (const std::string_view example : command.view().examples)
    text += fmt::format("  {}\n", example);
  return text;
}

}  // namespace boggle::cli
