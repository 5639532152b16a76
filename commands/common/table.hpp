#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "common/context.hpp"
#include "common/json.hpp"

// The commands by name. Each is a header in the folder above, whose namespace has its name, and in
// it a Request, a Result and `Result run(const Request&, Context&)`. CMake finds them.
namespace boggle::commands {

struct Command {
  std::string_view name;
  std::string_view summary;
  // Hands `use` the fields of a request, less those of the context.
  void (*describe)(const std::function<void(const Fields&)>& use);
  void (*call)(const Value& request, Context& context, Json& result);
};

const std::vector<Command>& all_commands();

// Runs any command, and writes its result. Throws Error.
void call(std::string_view name, const Value& request, Context& context, Json& result);

}  // namespace boggle::commands
