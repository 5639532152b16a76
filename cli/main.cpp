#include <csignal>
#include <exception>
#include <new>

#include "arguments.hpp"
#include "terminal.hpp"

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);  // The write fails instead, and the program ends there.
  try {
    const cli::Arguments arguments = cli::parse_arguments(argc, argv);
    return arguments.command == nullptr ? 0 : static_cast<int>(arguments.command(arguments));
  } catch (const std::bad_alloc&) {
    cli::tell("out of memory");
  } catch (const std::exception& error) {
    cli::tell(error.what());
  }
  return static_cast<int>(cli::Exit::error);
}
