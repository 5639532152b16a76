#include "files.hpp"

#include <cstdlib>
#include <system_error>
#include <utility>

#include "common/files.hpp"
#include "loading_alarm.hpp"
#include "terminal.hpp"

namespace boggle::cli {
namespace {

std::function<void()> closed_pipe_handler;

class OutputBuffer : public std::streambuf {
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    print({text, static_cast<std::size_t>(size)});
    return size;
  }
};

}  // namespace

InputFile::InputFile(const std::string& path, os::Deadline deadline)
    : name_(path), deadline_(deadline), buffer_(std::size_t{1} << 16) {
  if (path == "-") {
    static bool taken = false;
    name_ = "standard input";
    if (std::exchange(taken, true)) throw Error(detail::say::input_taken(), name_);
  } else if (const std::errc error = os::open(path, file_); error != std::errc()) {
    throw commands::FileError(error, detail::say::cannot_open, name_);
  }
}

InputFile::~InputFile() {
  if (file_ != os::standard_input()) os::close(file_);
}

InputFile::int_type InputFile::underflow() {
  // Input may never make it wait, and yet have nothing to solve, as with endless empty lines.
  if (deadline_ && bytes_read_ > large_bytes) {
    if (std::chrono::steady_clock::now() > *deadline_ + LoadingAlarm::grace)
      throw InputTimeout(name_);
    if (on_large) std::exchange(on_large, nullptr)();
  }
  std::size_t size = 0;
  const std::errc error = os::read(file_, buffer_, deadline_, size);
  if (error == std::errc::timed_out && deadline_) throw InputTimeout(name_);
  if (error != std::errc()) throw commands::FileError(error, detail::say::cannot_read, name_);
  bytes_read_ += size;
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

std::streamsize InputFile::showmanyc() { return os::has_input(file_) ? 1 : 0; }

void on_closed_pipe(std::function<void()> end_program) {
  closed_pipe_handler = std::move(end_program);
}

std::ostream& standard_output() {
  static OutputBuffer buffer;
  static std::ostream stream(&buffer);
  stream.exceptions(std::ios::badbit);
  return stream;
}

void print(std::string_view text) {
  erase_status();
  const std::errc error = os::write(Channel::output, text);
  if (error == std::errc::broken_pipe) closed_pipe_handler ? closed_pipe_handler() : std::_Exit(0);
  if (error != std::errc())
    throw Error(detail::say::results_unwritten(std::make_error_code(error).message()));
}

void print_if_long(std::string& text) {
  if (text.size() < 1 << 16) return;
  print(text);
  text.clear();
}

}  // namespace boggle::cli
