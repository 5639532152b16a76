#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "boggle/text.hpp"

namespace cli {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::atomic<bool> interrupted = false;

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

void tell(std::string_view message) { write_error("boggle: " + boggle::printable(message) + "\n"); }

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

StatusLine::~StatusLine() {
  if (drawn_) write_error("\r\x1b[K");
}

bool StatusLine::is_due() const {
  return enabled_ && std::chrono::steady_clock::now() - last_ >= std::chrono::milliseconds(100);
}

void StatusLine::show(std::string_view text) {
  if (!is_due()) return;
  last_ = std::chrono::steady_clock::now();
  drawn_ = true;
  // Wrapping is off meanwhile, so that a long line cannot scroll.
  write_error(fmt::format("\r\x1b[?7l{}\x1b[K\x1b[?7h", text));
}

void StatusLine::show_progress(double share) {
  const int width = std::clamp(columns_of(Channel::error) - 20, 5, 40);
  const std::string done(static_cast<std::size_t>(share * width), '#');
  show(fmt::format("solving [{:.<{}}] {:3.0f}%", done, width, 100 * share));
}

}  // namespace cli
