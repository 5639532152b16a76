#include <exception>
#include <new>

#include "common/pictures.hpp"
#include "files.hpp"
#include "parser.hpp"
#include "terminal.hpp"

namespace boggle::cli {
namespace {

Exit run(Arguments arguments) {
  os::prepare_process();
  try {
    return run_command_line(std::move(arguments));
  } catch (const commands::PictureTimeout& timeout) {
    tell(timeout.message());
    return Exit::timeout;
  } catch (const Error& error) {
    tell(error.message());
  } catch (const InputTimeout& timeout) {
    tell(say::input_timeout().at(timeout.what()));
    return Exit::timeout;
  } catch (const std::bad_alloc&) {
    tell(say::out_of_memory());
  } catch (const std::exception& error) {
    tell(Message(error.what()));
  }
  return Exit::error;
}

}  // namespace
}  // namespace boggle::cli

#ifdef _WIN32
int wmain(int argc, wchar_t** argv) {
  using namespace boggle::cli;
  Arguments arguments;
  try {
    for (int i = 0; i < argc; ++i) arguments.push_back(boggle::commands::name_of_path(argv[i]));
  } catch (const std::exception&) {
    tell(say::broken_argument());
    return static_cast<int>(Exit::error);
  }
  return static_cast<int>(run(std::move(arguments)));
}
#else
int main(int argc, char** argv) { return static_cast<int>(boggle::cli::run({argv, argv + argc})); }
#endif
