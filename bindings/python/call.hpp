#pragma once

#include <atomic>
#include <chrono>
#include <mutex>

#include "common/files.hpp"
#include "unlocked.hpp"
#include "values.hpp"

namespace boggle::python {

// A request from Python, and the context that it runs in. Its caller is the thread that made it,
// and only that one hears Ctrl-C and calls `watch`.
class Call : public commands::DiskContext {
 public:
  // `solver` must outlive it. `watch` is None, or takes the share, the boards and the best.
  Call(const commands::Engine* solver, const nb::dict& request, nb::object watch);

  const commands::Value& request() const { return request_; }

  // However often the request is read, its timeout counts from the first time.
  template <class Request>
  Request read() {
    Request request;
    const auto deadline = control.deadline;
    commands::read_request(request_, request, *this);
    if (deadline) control.deadline = deadline;
    return request;
  }

  // Does `work` without Python's lock, on any thread.
  template <class Work>
  auto run(Work work) {
    const Unlocked others_may_run;
    unlocked_ = &others_may_run;
    return work();
  }

  // Runs the handlers of signals, and `watch`. A caller that runs the work need not ask for it.
  void heed();
  void cancel() { is_cancelled_ = true; }
  // None if there is nothing to tell. Or else the notices and the shortfall, as JSON, and the
  // exception that cancelled it.
  nb::object take_news();

  // From now on it copies each file that it reads into these, which it looks in first.
  void keep_files(commands::Files known);
  const commands::Files& kept_files() const { return kept_files_; }

  void report(const commands::Progress& progress) override;

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds between_heeds{100};

  bool poll();
  void read_own_file(const std::string& name, const Reader& reader) override;

  Converter converter_;
  commands::Value request_;
  commands::Files kept_files_;

  nb::object watch_;
  nb::object interruption_ = nb::none();
  std::atomic<bool> is_cancelled_ = false;
  const std::thread::id caller_ = std::this_thread::get_id();
  const std::function<bool()> poll_ = [this] { return poll(); };
  const Unlocked* unlocked_ = nullptr;
  std::optional<Clock::time_point> next_heed_;

  std::mutex mutex_;  // Guards the rest.
  commands::Progress progress_;
  std::optional<ScoredBoard> best_;
};

}  // namespace boggle::python
