// A build step: fills in the templates of the manual page, the completion script and the other
// languages' types, from the commands' own fields.

#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "describe/types.hpp"
#include "help.hpp"
#include "text/strings.hpp"

namespace boggle::cli {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string roff(std::string_view text) {
  return "\\&" +
         replaced(replaced(replaced(std::string(text), "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string manual_section(const Invocation& command) {
  std::string text = fmt::format(".SS {}\n{}.\n", command.name(), roff(command.view().summary));
  if (const commands::Field* const operand = command.operand())
    text += fmt::format(".TP\n.I {}\n{}\n", shape_of(*operand), roff(operand->help));
  for (const commands::Field& option : command.options()) {
    text += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(fmt::format("--{}", option.name)),
                        roff(shape_of(option)), roff(help_of(option)));
  }
  text += ".PP\nExamples:\n";
  for (const std::string_view example : command.view().examples)
    text += ".IP\n" + roff(example) + "\n";
  return text;
}

std::string offer(std::string_view place, const std::string& words) {
  return fmt::format("    '{}') offers='{}' ;;\n", place, words);
}

std::string completion_cases(const Invocation& command) {
  std::string text;
  std::string names = "--help";
  for (const commands::Field& option : command.options()) {
    names += fmt::format(" --{}", option.name);
    if (option.choices.empty()) continue;
    text += offer(fmt::format("{} --{}", command.name(), option.name),
                  detail::joined(option.choices, " "));
  }
  return offer(command.name(), names) + text;
}

std::string filled(std::string text) {
  std::string sections;
  std::string cases = offer("", "--help --version " + detail::joined(Invocation::commands(), " "));
  for (const std::string_view name : Invocation::commands()) {
    sections += manual_section(Invocation(name));
    cases += completion_cases(Invocation(name));
  }
  text = replaced(text, "@VERSION@", version());
  text = replaced(text, "@COMMANDS@\n", sections);
  text = replaced(text, "@OFFERS@\n", cases);
  text = replaced(text, "@PYTHON_TYPES@\n", python_types());
  return replaced(text, "@TYPESCRIPT_TYPES@\n", typescript_types());
}

}  // namespace
}  // namespace boggle::cli

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: boggle_describe TEMPLATE OUTPUT\n";
    return 2;
  }
  try {
    std::ostringstream text;
    text << std::ifstream(argv[1]).rdbuf();
    return text && std::ofstream(argv[2]) << boggle::cli::filled(text.str()) << std::flush ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
