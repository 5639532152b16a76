#include "loading_alarm.hpp"

#include <cstdlib>
#include <system_error>
#include <utility>

#include "terminal.hpp"

namespace boggle::cli {

LoadingAlarm::LoadingAlarm(std::chrono::steady_clock::time_point deadline, Message message) {
  // An ordinary file loads in this time, so even the shortest timeout names the undecided words.
  constexpr std::chrono::milliseconds grace(150);
  try {
    watcher_ = std::thread([this, latest = deadline + grace, why = std::move(message)] {
      std::unique_lock lock(mutex_);
      if (changed_.wait_until(lock, latest, [this] { return is_loaded_; })) return;
      tell(why);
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
