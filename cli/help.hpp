#pragma once

#include <string>

#include "invocation.hpp"

// What --help prints. It is made here so that it is the same under every version of CLI11.
namespace boggle::cli {

std::string program_help();
std::string command_help(const Invocation& command);

// Such as "N" or "text|json".
std::string shape_of(const commands::Field& field);
// With the values to choose from, if its shape lacks them.
std::string help_of(const commands::Field& field);

}  // namespace boggle::cli
