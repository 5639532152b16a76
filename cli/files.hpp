#pragma once

#include <chrono>
#include <istream>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "os/os.hpp"

// Files as streams that throw boggle::Error with the system's reason.
namespace cli {

struct InputTimeout : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// From now on, a read that is still waiting at `deadline` throws InputTimeout.
void stop_waiting_at(std::chrono::steady_clock::time_point deadline);

class InputFile : private std::streambuf {
 public:
  // An empty path, or "-", is standard input, which can be taken only once.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  std::istream& stream() { return stream_; }
  const std::string& name() const { return name_; }

 private:
  int_type underflow() override;
  std::streamsize showmanyc() override;

  std::string name_;
  os::File file_ = os::standard_input();
  std::vector<char> buffer_;
  std::istream stream_{this};
};

// Unbuffered. A closed pipe ends the program quietly.
std::ostream& standard_output();
void print(std::string_view text);
// Prints and clears `text` if it has grown long.
void print_if_long(std::string& text);

}  // namespace cli
