#pragma once

#include <atomic>

#include <cstdint>
#include <string>
#include <string_view>

#include "boggle/message.hpp"
#include "os/os.hpp"

namespace boggle::cli {

enum class Exit : std::uint8_t { done = 0, no = 1, error = 2, timeout = 3 };

using os::is_terminal;
// From COLUMNS or the terminal, or else 80.
int columns_of(Channel channel);

// Writes "boggle: message" to standard error, with nothing raw in it.
void tell(const Message& message);

// From now on, Ctrl-C, SIGTERM and SIGHUP set the flag that this returns, so that the work can end
// with what it has. A second Ctrl-C ends the program at once.
const std::atomic<bool>& catch_interrupts();

enum class Style : std::uint8_t { bold = 1, faint = 2, red = 31, green = 32, cyan = 36 };
// For standard output: `text` as it is, unless that is a terminal where colour is welcome.
std::string styled(std::string_view text, Style style);

// The status is one line of standard error that is redrawn while work goes on. It shows only on a
// terminal, and any other output erases it.

// True ten times a second, once the work has taken a moment.
bool is_time_for_status();
void show_status(std::string_view text);
void erase_status();

}  // namespace boggle::cli
