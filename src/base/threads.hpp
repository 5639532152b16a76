#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "boggle/control.hpp"

namespace boggle::detail {

// The control's threads, or else one for each core that this process may use.
unsigned thread_count(const Control& control);
// The same, but no more than there are jobs, and at least 1.
unsigned thread_count(const Control& control, std::uint64_t jobs);

inline Control on_one_thread(Control control) {
  control.threads = 1;
  return control;
}

// The cores' worth of time that Linux's control groups allow, rounded up, if they set a limit.
// `root` stands for "/".
std::optional<unsigned> core_quota(const std::string& root = "");

// Calls work(0) on this thread and work(1), work(2)... on others. The calls must not throw, and
// must share out the job between them, as the system may refuse threads.
void run_on_threads(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace boggle::detail
