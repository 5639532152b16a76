#pragma once

#include <memory>

#include "command.hpp"

namespace cli {

// The command that was asked for, with its options set, or null once the help or the version has
// been printed. Throws boggle::Error.
std::unique_ptr<Command> parse_command_line(int argc, char** argv);

}  // namespace cli
