#pragma once

#include <string>
#include <vector>

namespace bench {

struct Command {
  std::vector<std::string> arguments;
  std::string vector_path{};  // Empty for the default.
};

struct Timing {
  double seconds = 0;
  std::string output;
  std::string against_other{};  // How many times as fast as another build, if one was raced.
};

// Runs whole processes in turns, so that a busy spell of the machine slows them all, and keeps
// each one's best time. Throws if one fails.
std::vector<Timing> race(const std::vector<Command>& commands, int rounds);

}  // namespace bench
