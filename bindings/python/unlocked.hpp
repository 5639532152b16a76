#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <thread>

namespace boggle::python {

// Lets other threads run Python while it lives.
class Unlocked {
 public:
  Unlocked() = default;
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() noexcept(false) {
    parking_at_exit([&] { PyEval_RestoreThread(state_); });
  }

  // Runs Python for a moment, on the thread that made this. `work` must not throw.
  template <class Work>
  void relock_for(Work work) const {
    parking_at_exit([&] {
      PyEval_RestoreThread(state_);
      work();
      PyEval_SaveThread();
    });
  }

 private:
  // At exit, Python ends a daemon thread that takes the lock by unwinding it, which would abort the
  // process. It waits for the end instead.
  template <class Work>
  static void parking_at_exit(Work work) {
    struct Parking {
      bool is_needed = true;
      ~Parking() {
        // NOLINTNEXTLINE(bugprone-infinite-loop)
        while (is_needed) std::this_thread::sleep_for(std::chrono::hours(1));
      }
    } parking;
    work();
    parking.is_needed = false;
  }

  PyThreadState* state_ = PyEval_SaveThread();
};

template <class Work>
auto unlocked(Work work) {
  const Unlocked others_may_run;
  return work();
}

}  // namespace boggle::python
