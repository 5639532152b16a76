#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "os/os.hpp"

// Files as streams that throw Error with the system's reason.
namespace boggle::cli {

// `what()` is the name of the file.
struct InputTimeout : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class InputFile : private std::streambuf {
 public:
  // "-" is standard input, which can be taken only once. A read that is still waiting at the
  // deadline throws InputTimeout, as do those of a large file that go on well after it.
  InputFile(const std::string& path, os::Deadline deadline);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  std::istream& stream() { return stream_; }
  const std::string& name() const { return name_; }

  // Under a deadline, it is called once the file has proved large.
  std::function<void()> on_large;

 private:
  // A smaller file soon ends, so even the shortest timeout gets its results.
  static constexpr std::uint64_t large_bytes = 2'000'000;

  int_type underflow() override;
  std::streamsize showmanyc() override;

  std::string name_;
  os::Deadline deadline_;
  std::uint64_t bytes_read_ = 0;
  os::File file_ = os::standard_input();
  std::vector<char> buffer_;
  std::istream stream_{this};
};

// Once the reader of standard output has gone, a write calls `end_program`. By default it ends
// quietly.
void on_closed_pipe(std::function<void()> end_program);
// Unbuffered.
std::ostream& standard_output();
void print(std::string_view text);
// Prints and clears `text` if it has grown long.
void print_if_long(std::string& text);

}  // namespace boggle::cli
