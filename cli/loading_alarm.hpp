#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "boggle/message.hpp"

namespace boggle::cli {

// Loading a huge list or board cannot be interrupted, and leaves no result to save. So if this
// still exists a moment after the deadline, it tells the message and ends the program.
class LoadingAlarm {
 public:
  LoadingAlarm(std::chrono::steady_clock::time_point deadline, Message message);
  ~LoadingAlarm();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool is_loaded_ = false;
  std::thread watcher_;
};

}  // namespace boggle::cli
