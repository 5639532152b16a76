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

std::string Timing::against_other() const {
  return other_seconds == 0 ? "" : fmt::format("{:.2f}", other_seconds / seconds);
}

std::vector<Timing> race(const std::vector<Command>& commands, int rounds) {
  std::vector<Timing> best(commands.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < commands.size(); ++i) {
      Timing timing = run(commands[i]);
      if (round == 0 || timing.seconds < best[i].seconds) best[i] = std::move(timing);
    }
  }
  return best;
}

}  // namespace bench
