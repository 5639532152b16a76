#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "os/os.hpp"

namespace cli {

using os::is_terminal;
// From COLUMNS or the terminal, or else 80.
int columns_of(Channel channel);

// Writes "boggle: message" to standard error, with nothing raw in it.
void tell(std::string_view message);

// From now on, Ctrl-C, SIGTERM and SIGHUP set the flag that this returns, so that the work can end
// with what it has. A second Ctrl-C ends the program at once.
const std::atomic<bool>& catch_interrupts();

enum class Style : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, cyan = 36 };
// For standard output: `text` as it is, unless that is a terminal where colour is welcome.
std::string styled(std::string_view text, Style style);

// One line of standard error that is redrawn while work goes on, and then erased. It shows only
// on a terminal, and only once the work has taken a moment.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine();

  // Whether `show` would draw now.
  bool is_due() const;
  void show(std::string_view text);
  void show_progress(double share);

 private:
  bool enabled_ = is_terminal(Channel::error);
  bool drawn_ = false;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace cli
