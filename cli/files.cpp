#include "files.hpp"

#include <cstdlib>
#include <system_error>
#include <utility>

#include "json/files.hpp"

namespace cli {
namespace {

os::Deadline waiting_deadline;

void check_read(std::errc error, std::string_view failure, const std::string& name) {
  if (error == std::errc::timed_out && waiting_deadline)
    throw InputTimeout(name + ": timeout while waiting for more input");
  if (error != std::errc()) throw bindings::FileError(error, failure, name);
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
  check_read(os::open(path, file_), "opened", name_);
}

InputFile::~InputFile() {
  if (file_ != os::standard_input()) os::close(file_);
}

InputFile::int_type InputFile::underflow() {
  std::size_t size = 0;
  check_read(os::read(file_, buffer_, waiting_deadline, size), "read", name_);
  setg(buffer_.data(), buffer_.data(), buffer_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
}

std::streamsize InputFile::showmanyc() { return os::has_input(file_) ? 1 : 0; }

std::ostream& standard_output() {
  static OutputBuffer buffer;
  static std::ostream stream(&buffer);
  stream.exceptions(std::ios::badbit);
  return stream;
}

void print(std::string_view text) {
  const std::errc error = os::write(Channel::output, text);
  if (error == std::errc::broken_pipe) std::_Exit(0);
  if (error != std::errc())
    throw boggle::Error("cannot write the results: " + std::make_error_code(error).message());
}

void print_if_long(std::string& text) {
  if (text.size() < 1 << 16) return;
  print(text);
  text.clear();
}

}  // namespace cli
