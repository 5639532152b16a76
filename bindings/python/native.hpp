#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <mutex>
#include <thread>

#include "json/engine.hpp"

// What the files of the module boggle._engine share. boggle/_engine.pyi describes it.
namespace bindings::python {

namespace nb = nanobind;

// A call that ends this soon needs no thread to watch for Ctrl-C.
constexpr std::chrono::milliseconds quick_time(20);

// Of bytes, or of a str that is valid Unicode. It lasts as long as the object.
std::optional<std::string_view> text_in(nb::handle object);
std::vector<boggle::Cell> path_of(const std::vector<std::pair<int, int>>& cells);
void tell_of_unfinished(Call& call, std::string_view name,
                        const std::optional<boggle::Unfinished>& unfinished);

inline std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

struct Progress {
  std::optional<double> share{};
  std::uint64_t boards = 0;
  std::optional<boggle::ScoredBoard> best{};
};

// A Call that owns its arguments, and whose progress another thread may ask for.
class Job {
 public:
  Job(Arguments arguments, bool quick)
      : arguments_(std::move(arguments)), call_(arguments_, quick ? 1 : 0) {
    if (quick) call_.limit_to(quick_time);
  }

  Call& call() { return call_; }
  void report(Progress progress) {
    const std::lock_guard lock(mutex_);
    progress_ = std::move(progress);
  }
  Progress progress() const {
    const std::lock_guard lock(mutex_);
    return progress_;
  }

  std::map<std::string, std::string> copied_files;

 private:
  Arguments arguments_;
  Call call_;
  mutable std::mutex mutex_;
  Progress progress_;
};

// Lets other threads run Python while it lives.
class Unlocked {
 public:
  Unlocked() = default;
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked() noexcept(false) {
    // At exit, Python ends a daemon thread here by unwinding it, which would abort the process.
    Parking parking;
    PyEval_RestoreThread(state_);
    parking.is_needed = false;
  }

 private:
  struct Parking {
    bool is_needed = true;
    ~Parking() {
      // NOLINTNEXTLINE(bugprone-infinite-loop)
      while (is_needed) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  };

  PyThreadState* state_ = PyEval_SaveThread();
};

template <class Work>
auto unlocked(Work work) {
  const Unlocked others_may_run;
  return work();
}

void bind_values(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_proof(nb::module_& module);

}  // namespace bindings::python
