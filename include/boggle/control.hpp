#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

namespace boggle {

/// The means that a long computation may use, and when it must give up.
struct Control {
  /// 0 means one for each core that this process may use. Results do not depend on it, unless the
  /// work is stopped.
  unsigned threads = 1;
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  /// Set it from any thread, or from a signal handler, to stop the work.
  const std::atomic<bool>* cancel = nullptr;

  /// Is asked very often, by any of the threads, whether to stop. Once it has said so, it must go
  /// on saying so.
  const std::function<bool()>* poll = nullptr;

  bool stopped() const {
    return (cancel != nullptr && cancel->load(std::memory_order_relaxed)) ||
           (deadline && std::chrono::steady_clock::now() >= *deadline) ||
           (poll != nullptr && (*poll)());
  }
};

}  // namespace boggle
