#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <limits>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "base/threads.hpp"

namespace boggle::detail {

struct JobLimits {
  std::size_t threads = 1;
  // Jobs that are taken but not yet delivered. It bounds the memory.
  std::size_t most_open = std::numeric_limits<std::size_t>::max();
  // Otherwise whichever thread finishes the next job delivers it, which is sooner.
  bool caller_delivers = false;
};

// Works on jobs in parallel, and delivers them in the order that they were taken. So the number
// of threads leaves no mark on a result, nor on which error is thrown.
template <class Job>
class OrderedJobs {
 public:
  struct Steps {
    // The next job, or nothing at the end. One thread at a time calls it.
    std::function<std::optional<Job>()> take;
    // Threads are numbered from 0, which is the caller's.
    std::function<void(std::size_t thread, Job&)> work;
    // Returns whether to go on. One thread at a time calls it. A job whose work threw is
    // delivered as it stands, and then the exception leaves `run`.
    std::function<bool(Job&)> deliver;
  };

  explicit OrderedJobs(JobLimits limits) : limits_(limits) {}

  void run(const Steps& steps) {
    run_on_threads(limits_.threads, [&](std::size_t thread) {
      try {
        serve(steps, thread);
      } catch (...) {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        halted_ = true;
        changed_.notify_all();
      }
    });
    if (failure_) std::rethrow_exception(failure_);
  }

  // No more will be delivered, so `work` may give up.
  bool halted() const { return halted_; }

  // For `take`, unless the caller delivers: waits for all earlier jobs. Returns whether to go on.
  bool wait_for_earlier() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return halted_ || delivered_ == taken_; });
    return !halted_;
  }

 private:
  struct Slot {
    std::optional<Job> job;
    std::exception_ptr failure;
  };

  void serve(const Steps& steps, std::size_t thread) {
    const bool delivers = thread == 0 || !limits_.caller_delivers;
    std::unique_lock lock(mutex_);
    const auto wait_until_open_below = [&](std::size_t count) {
      changed_.wait(lock, [&] {
        if (delivers) deliver_ready(steps);
        return halted_ || open_ < count;
      });
      return !halted_;
    };
    while (wait_until_open_below(limits_.most_open)) {
      ++open_;
      lock.unlock();
      Slot slot;
      const std::optional<std::size_t> number = take_and_work(steps, thread, slot);
      lock.lock();
      changed_.notify_all();
      if (!number) {
        --open_;
        if (thread == 0) wait_until_open_below(1);
        return;
      }
      finished_.emplace(*number, std::move(slot));
    }
  }

  std::optional<std::size_t> take_and_work(const Steps& steps, std::size_t thread, Slot& slot) {
    std::unique_lock taking(take_mutex_);
    if (drained_ || halted_) return std::nullopt;
    try {
      slot.job = steps.take();
    } catch (...) {
      slot.failure = std::current_exception();
    }
    if (!slot.job) drained_ = true;
    const std::size_t number = taken_++;
    taking.unlock();
    try {
      if (slot.job) steps.work(thread, *slot.job);
    } catch (...) {
      slot.failure = std::current_exception();
      drained_ = true;
    }
    return number;
  }

  void deliver_ready(const Steps& steps) {
    while (!halted_ && !finished_.empty() && finished_.begin()->first == delivered_) {
      Slot slot = std::move(finished_.extract(finished_.begin()).mapped());
      const bool goes_on = !slot.job || steps.deliver(*slot.job);
      failure_ = slot.failure;
      halted_ = !goes_on || failure_;
      ++delivered_;
      --open_;
      changed_.notify_all();
    }
  }

  JobLimits limits_;
  std::atomic<bool> halted_ = false;
  std::atomic<bool> drained_ = false;  // No job that is yet to be taken could be delivered.

  std::mutex take_mutex_;  // Guards the next one.
  std::size_t taken_ = 0;

  std::mutex mutex_;  // Guards the rest.
  std::condition_variable changed_;
  std::map<std::size_t, Slot> finished_;
  std::size_t open_ = 0;
  std::size_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace boggle::detail
