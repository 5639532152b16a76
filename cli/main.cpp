#include <exception>
#include <new>

#include "files.hpp"
#include "json/files.hpp"
#include "messages.hpp"
#include "parser.hpp"
#include "terminal.hpp"

namespace {

cli::Exit run(std::vector<std::string> arguments) {
  cli::os::prepare_process();
  try {
    const auto command = cli::parse_command_line(std::move(arguments));
    return command ? command->run() : cli::Exit::done;
  } catch (const boggle::Error& error) {
    cli::tell(error.what() + cli::remedy_for(error.kind()));
  } catch (const cli::InputTimeout& timeout) {
    cli::tell(timeout.what());
    return cli::Exit::timeout;
  } catch (const std::bad_alloc&) {
    cli::tell("out of memory");
  } catch (const std::exception& error) {
    cli::tell(error.what());
  }
  return cli::Exit::error;
}

}  // namespace

#ifdef _WIN32
int wmain(int argc, wchar_t** argv) {
  std::vector<std::string> arguments;
  try {
    for (int i = 0; i < argc; ++i) arguments.push_back(bindings::name_of(argv[i]));
  } catch (const std::exception&) {
    cli::tell("an argument is not valid Unicode");
    return static_cast<int>(cli::Exit::error);
  }
  return static_cast<int>(run(std::move(arguments)));
}
#else
int main(int argc, char** argv) { return static_cast<int>(run({argv, argv + argc})); }
#endif
