#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "os/os.hpp"

namespace boggle::cli::os {
namespace {

std::errc last_error() { return static_cast<std::errc>(errno); }

bool is_ready(int descriptor, short event, int milliseconds) {
  pollfd request{descriptor, event, 0};
  return poll(&request, 1, milliseconds) > 0;
}

// After a failed call: whether to try again. Another program may have made the pipe non-blocking.
bool can_retry(int descriptor, short event) {
  if (errno != EINTR && errno != EAGAIN) return false;
  is_ready(descriptor, event, -1);
  return true;
}

}  // namespace

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);  // The write fails instead, and the program ends there.
#ifdef __GLIBC__
  // glibc reserves 64 MB of addresses for each thread's heap, which a cap on memory counts.
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::canonical("/proc/self/exe", unknown);
}

File standard_input() { return STDIN_FILENO; }

std::errc open(const std::string& path, File& file) {
  file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  return file < 0 ? last_error() : std::errc();
}

void close(File file) { ::close(static_cast<int>(file)); }

bool has_input(File file) { return is_ready(static_cast<int>(file), POLLIN, 0); }

std::errc read(File file, std::span<char> buffer, const Deadline& deadline, std::size_t& size) {
  const int descriptor = static_cast<int>(file);
  while (deadline && !is_ready(descriptor, POLLIN, 20)) {
    if (std::chrono::steady_clock::now() > *deadline) return std::errc::timed_out;
  }
  ssize_t count = 0;
  while ((count = ::read(descriptor, buffer.data(), buffer.size())) < 0) {
    if (!can_retry(descriptor, POLLIN)) return last_error();
  }
  size = static_cast<std::size_t>(count);
  return {};
}

std::errc write(Channel channel, std::string_view text) {
  const int descriptor = static_cast<int>(channel);
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (!can_retry(descriptor, POLLOUT)) {
      return last_error();
    }
  }
  return {};
}

bool is_terminal(Channel channel) { return isatty(static_cast<int>(channel)) == 1; }

int columns_of(Channel channel) {
  winsize window{};
  return ioctl(static_cast<int>(channel), TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

}  // namespace boggle::cli::os
