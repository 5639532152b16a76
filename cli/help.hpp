#pragma once

#include <string>

#include "command.hpp"

// What --help prints. It is made here so that it is the same under every version of CLI11.
namespace cli {

std::string program_help();
std::string command_help(const Description& command);

}  // namespace cli
