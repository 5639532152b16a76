#pragma once

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "boggle/control.hpp"

namespace boggle {

inline unsigned thread_count(const Control& control) {
  constexpr unsigned most = 256;
  return std::clamp(control.threads == 0 ? std::thread::hardware_concurrency() : control.threads,
                    1U, most);
}

// Calls work(0) on this thread and work(1), work(2)... on others, and rethrows the first
// exception. The calls must share out the job between them, as the system may refuse threads.
template <class Work>
void run_on_threads(std::size_t count, Work work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](std::size_t index) {
    try {
      work(index);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  others.reserve(count);
  for (std::size_t index = 1; index < count; ++index) {
    try {
      others.emplace_back(guarded, index);
    } catch (const std::system_error&) {
      break;
    }
  }
  guarded(0);
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace boggle
