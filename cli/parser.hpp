#pragma once

#include "invocation.hpp"

namespace boggle::cli {

// Runs the command that is asked for, or prints the help or the version. The first argument is the
// program. Throws Error.
Exit run_command_line(Arguments arguments);

}  // namespace boggle::cli
