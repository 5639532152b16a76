#include <sys/resource.h>

#include <csignal>
#include <exception>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "files.hpp"
#include "messages.hpp"
#include "parser.hpp"
#include "terminal.hpp"

namespace {

// glibc reserves 64 MB of addresses for each thread's heap, which a cap on memory counts.
void share_the_heap_if_capped() {
#ifdef __GLIBC__
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

cli::Exit run(int argc, char** argv) {
  try {
    const auto command = cli::parse_command_line(argc, argv);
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

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);  // The write fails instead, and the program ends there.
  share_the_heap_if_capped();
  return static_cast<int>(run(argc, argv));
}
