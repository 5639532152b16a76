#include "files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <optional>
#include <system_error>
#include <utility>

#include "boggle/error.hpp"

namespace cli {
namespace {

std::optional<std::chrono::steady_clock::time_point> waiting_deadline;

std::string reason() { return std::generic_category().message(errno); }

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

class OutputBuffer : public std::streambuf {
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    print({text, static_cast<std::size_t>(size)});
    return size;
  }
};

}  // namespace

void stop_waiting_at(std::chrono::steady_clock::time_point deadline) {
  waiting_deadline = deadline;
}

InputFile::InputFile(const std::string& path) : name_(path), buffer_(std::size_t{1} << 16) {
  if (path.empty() || path == "-") {
    static bool taken = false;
    name_ = "standard input";
    if (std::exchange(taken, true))
      throw boggle::Error("can serve as only one of the files", name_);
    return;
  }
  descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) throw boggle::Error("cannot be opened: " + reason(), name_);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

InputFile::int_type InputFile::underflow() {
  while (waiting_deadline && !is_ready(descriptor_, POLLIN, 20)) {
    if (std::chrono::steady_clock::now() > *waiting_deadline)
      throw InputTimeout(name_ + ": timeout while waiting for more input");
  }
  ssize_t size = 0;
  while ((size = read(descriptor_, buffer_.data(), buffer_.size())) < 0) {
    if (errno == EISDIR)
      throw boggle::Error("expected a file, but found a folder (a directory)", name_);
    if (!can_retry(descriptor_, POLLIN)) throw boggle::Error("cannot be read: " + reason(), name_);
  }
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

std::streamsize InputFile::showmanyc() { return is_ready(descriptor_, POLLIN, 0) ? 1 : 0; }

std::ostream& standard_output() {
  static OutputBuffer buffer;
  static std::ostream stream(&buffer);
  stream.exceptions(std::ios::badbit);
  return stream;
}

void print(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      std::_Exit(0);
    } else if (!can_retry(STDOUT_FILENO, POLLOUT)) {
      throw boggle::Error("cannot write the results: " + reason());
    }
  }
}

void print_if_long(std::string& text) {
  if (text.size() < 1 << 16) return;
  print(text);
  text.clear();
}

}  // namespace cli
