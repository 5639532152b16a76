#include "common/table.hpp"

#include "all_commands.hpp"
#include "text/strings.hpp"

namespace boggle::commands {
namespace {

template <class Request>
Command command_for(std::string_view name) {
  const auto describe = [](const std::function<void(const Fields&)>& use) {
    Request request;
    Fields fields;
    request.declare(fields);
    use(fields);
  };
  const auto call = [](const Value& given, Context& context, Json& result) {
    Request request;
    read_request(given, request, context);
    result << run(request, context);
  };
  return {name, Request::summary, describe, call};
}

}  // namespace

const std::vector<Command>& all_commands() {
#define BOGGLE_COMMAND(name) command_for<name::Request>(#name),
  static const std::vector<Command> commands = {BOGGLE_EACH(BOGGLE_COMMAND)};
  return commands;
}

void call(std::string_view name, const Value& request, Context& context, Json& result) {
  const auto& commands = all_commands();
  commands[detail::index_of_name(name, detail::names_in(commands), "command")].call(
      request, context, result);
}

}  // namespace boggle::commands
