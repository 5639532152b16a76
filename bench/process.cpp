#include "process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <sstream>
#include <stdexcept>

namespace bench {
namespace {

Timing run(Command command) {
  std::vector<char*> arguments;
  for (std::string& argument : command.arguments) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  setenv("BOGGLE_VECTOR_PATH", command.vector_path.c_str(), 1);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  unlink("stdout.txt");
  posix_spawn_file_actions_addopen(&actions, 1, "stdout.txt", O_WRONLY | O_CREAT, 0644);
  posix_spawn_file_actions_addopen(&actions, 2, "stderr.txt", O_WRONLY | O_CREAT | O_TRUNC, 0644);

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  if (status == 0) waitpid(child, &status, 0);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  posix_spawn_file_actions_destroy(&actions);

  std::ostringstream output;
  output << std::ifstream(status == 0 ? "stdout.txt" : "stderr.txt").rdbuf();
  if (status != 0) throw std::runtime_error(command.arguments[0] + " failed: " + output.str());
  return {elapsed.count(), output.str()};
}

}  // namespace

double median_ratio(const std::vector<double>& slower, const std::vector<double>& faster) {
  std::vector<double> ratios(slower.size());
  std::transform(slower.begin(), slower.end(), faster.begin(), ratios.begin(), std::divides());
  std::sort(ratios.begin(), ratios.end());
  return (ratios[(ratios.size() - 1) / 2] + ratios[ratios.size() / 2]) / 2;
}

std::string Timing::against_other() const {
  return other_rounds.empty() ? "" : fmt::format("{:.2f}", median_ratio(other_rounds, rounds));
}

std::vector<Timing> race(const std::vector<Command>& commands, int rounds) {
  std::vector<Timing> timings(commands.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < commands.size(); ++i) {
      if (round >= commands[i].most_rounds) continue;
      Timing latest = run(commands[i]);
      Timing& timing = timings[i];
      timing.rounds.push_back(latest.seconds);
      timing.seconds = *std::min_element(timing.rounds.begin(), timing.rounds.end());
      timing.output = std::move(latest.output);
    }
  }
  return timings;
}

}  // namespace bench
