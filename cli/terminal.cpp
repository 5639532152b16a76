#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "common/context.hpp"

namespace boggle::cli {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::atomic<bool> interrupted = false;
std::atomic<bool> has_status = false;

// Supervisors may send SIGTERM twice: to the program, and to its whole group.
void on_interrupt(int signal) {
  interrupted = true;
  std::signal(signal, signal == SIGINT ? SIG_DFL : SIG_IGN);
}

void write_error(const std::string& text) { os::write(Channel::error, text); }

}  // namespace

int columns_of(Channel channel) {
  const long given = std::strtol(environment("COLUMNS").c_str(), nullptr, 10);
  if (given > 0) return static_cast<int>(std::min(given, 10'000L));
  const int columns = os::columns_of(channel);
  return columns > 0 ? columns : 80;
}

void tell(const Message& message) {
  erase_status();
  write_error("boggle: " + commands::worded(message, OptionStyle::flags) + "\n");
}

const std::atomic<bool>& catch_interrupts() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
#ifdef SIGHUP
  if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // Under nohup.
#endif
  return interrupted;
}

std::string styled(std::string_view text, Style style) {
  static const bool colour = is_terminal(Channel::output) && environment("NO_COLOR").empty() &&
                             environment("TERM") != "dumb";
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text)
                : std::string(text);
}

bool is_time_for_status() {
  const auto now = std::chrono::steady_clock::now();
  static auto last = now;
  if (now - last < std::chrono::milliseconds(100)) return false;
  last = now;
  return true;
}

void show_status(std::string_view text) {
  if (!is_terminal(Channel::error)) return;
  has_status = true;
  // Wrapping is off meanwhile, so that a long line cannot scroll.
  write_error(fmt::format("\r\x1b[?7l{}\x1b[K\x1b[?7h", text));
}

void erase_status() {
  if (has_status.exchange(false)) write_error("\r\x1b[K");
}

}  // namespace boggle::cli
