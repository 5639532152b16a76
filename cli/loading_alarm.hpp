#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace boggle::cli {

// Loading a huge list or board cannot be interrupted, and leaves no result to save. So if this
// still exists a moment after the deadline, it says so and ends the program.
class LoadingAlarm {
 public:
  // Most of the 0.2 s by which a timeout may be late.
  static constexpr std::chrono::milliseconds grace{150};

  explicit LoadingAlarm(std::chrono::steady_clock::time_point deadline);
  ~LoadingAlarm();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool is_loaded_ = false;
  std::thread watcher_;
};

}  // namespace boggle::cli
