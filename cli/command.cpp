#include "command.hpp"

namespace cli {

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  for (const auto make : {solve_command, check_command, score_command, contest_command,
                          stats_command, generate_command, optimize_command, prove_command}) {
    commands.push_back(make());
  }
  return commands;
}

}  // namespace cli
