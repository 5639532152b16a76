#pragma once

#include <string>
#include <vector>

namespace bench {

struct Command {
  std::vector<std::string> arguments;
  std::string vector_path{};  // Empty for the default.
  int most_rounds = 1000;
};

struct Timing {
  double seconds = 0;
  std::string output;
  std::vector<double> rounds{};        // The seconds of each.
  std::vector<double> other_rounds{};  // Likewise for another build, if one was raced.

  // How many times as fast as that, or empty.
  std::string against_other() const;
};

// The median over the rounds. Two runs in a row see the machine in much the same state.
double median_ratio(const std::vector<double>& slower, const std::vector<double>& faster);

// Runs whole processes in turns, so that a busy spell of the machine slows them all, and keeps
// each one's best time. Throws if one fails.
std::vector<Timing> race(const std::vector<Command>& commands, int rounds);

}  // namespace bench
