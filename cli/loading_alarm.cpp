#include "loading_alarm.hpp"

#include <cstdlib>
#include <system_error>

#include "terminal.hpp"
#include "text/catalogue.hpp"

namespace boggle::cli {

LoadingAlarm::LoadingAlarm(std::chrono::steady_clock::time_point deadline) {
  try {
    watcher_ = std::thread([this, latest = deadline + grace] {
      std::unique_lock lock(mutex_);
      if (changed_.wait_until(lock, latest, [this] { return is_loaded_; })) return;
      tell(detail::say::loading_timeout());
      std::_Exit(static_cast<int>(Exit::timeout));
    });
  } catch (const std::system_error&) {
    // The system has no thread to spare. The work itself needs none.
  }
}

LoadingAlarm::~LoadingAlarm() {
  {
    const std::lock_guard lock(mutex_);
    is_loaded_ = true;
  }
  changed_.notify_one();
  if (watcher_.joinable()) watcher_.join();
}

}  // namespace boggle::cli
