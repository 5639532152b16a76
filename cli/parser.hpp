#pragma once

#include <memory>
#include <string>
#include <vector>

#include "command.hpp"

namespace cli {

// The command that was asked for, with its options set, or null once the help or the version has
// been printed. The first argument is the program. Throws boggle::Error.
std::unique_ptr<Command> parse_command_line(std::vector<std::string> arguments);

}  // namespace cli
