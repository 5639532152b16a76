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
  double other_seconds = 0;  // Of another build, if one was raced.

  // How many times as fast as that, or empty.
  std::string against_other() const;
};

// Runs whole processes in turns, so that a busy spell of the machine slows them all, and keeps
// each one's best time. Throws if one fails.
std::vector<Timing> race(const std::vector<Command>& commands, int rounds);

}  // namespace bench
