// A build step: fills in the templates of the manual page and of the completion script, from the
// commands' own descriptions.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "command.hpp"

namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string roff(const std::string& text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string manual_section(const cli::Description& command) {
  std::string text = fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
  if (const auto& operand = command.operand) {
    text += fmt::format(".TP\n.I {}\n{}\n", operand->name, roff(operand->help));
  }
  for (const bindings::Option& option : command.options.all()) {
    text += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff("--" + option.name), roff(option.shape),
                        roff(option.help));
  }
  text += ".PP\nExamples:\n";
  for (const std::string& example : command.examples) text += ".IP\n" + roff(example) + "\n";
  return text;
}

std::string offer(const std::string& place, const std::string& words) {
  return fmt::format("    '{}') offers='{}' ;;\n", place, words);
}

std::string completion_cases(const cli::Description& command) {
  std::string text;
  std::string names = "--help";
  for (const bindings::Option& option : command.options.all()) {
    names += " --" + option.name;
    if (option.choices.empty()) continue;
    text += offer(command.name + " --" + option.name, bindings::joined(option.choices, " "));
  }
  return offer(command.name, names) + text;
}

std::string filled(std::string text) {
  std::string sections;
  std::string cases;
  std::string names = "--help --version";
  for (const auto& command : cli::all_commands()) {
    const cli::Description description = command->describe();
    sections += manual_section(description);
    cases += completion_cases(description);
    names += " " + description.name;
  }
  text = replaced(text, "@VERSION@", boggle::version());
  text = replaced(text, "@COMMANDS@\n", sections);
  return replaced(text, "@OFFERS@\n", offer("", names) + cases);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: boggle_describe TEMPLATE OUTPUT\n";
    return 2;
  }
  try {
    std::ostringstream text;
    text << std::ifstream(argv[1]).rdbuf();
    return text && std::ofstream(argv[2]) << filled(text.str()) << std::flush ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
