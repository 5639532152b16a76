#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "json/options.hpp"

namespace cli {

enum class Exit : std::uint8_t { done = 0, no = 1, error = 2, timeout = 3 };

// What a command takes besides options.
struct Operand {
  std::string name;
  std::string help;
  std::vector<std::string>* values;
  bool several = false;
};

struct Description {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::optional<Operand> operand{};
  bindings::Options options{};
};

// Each file of commands/ has one: its options, its run and its text.
class Command {
 public:
  virtual ~Command() = default;
  // Its options store into this object.
  virtual Description describe() = 0;
  virtual Exit run() = 0;
};

std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> score_command();
std::unique_ptr<Command> contest_command();
std::unique_ptr<Command> stats_command();
std::unique_ptr<Command> generate_command();
std::unique_ptr<Command> optimize_command();
std::unique_ptr<Command> prove_command();

// In the order of the help.
std::vector<std::unique_ptr<Command>> all_commands();

}  // namespace cli
