#include "base/threads.hpp"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <fstream>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace boggle::detail {
namespace {

std::optional<unsigned> quota_in(const std::string& group, bool unified) {
  std::int64_t quota = 0;  // "max" and -1 are no limit.
  std::int64_t period = 0;
  if (unified) {
    std::ifstream(group + "/cpu.max") >> quota >> period;
  } else {
    std::ifstream(group + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(group + "/cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<unsigned>(std::min<std::int64_t>((quota - 1) / period + 1, 1 << 20));
}

unsigned allowed_cores() {
  unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = static_cast<unsigned>(CPU_COUNT(&allowed));
  }
  cores = std::min(cores, core_quota().value_or(cores));
#endif
  return cores;
}

}  // namespace

unsigned thread_count(const Control& control) {
  constexpr unsigned most = 256;
  return std::clamp(control.threads == 0 ? allowed_cores() : control.threads, 1U, most);
}

unsigned thread_count(const Control& control, std::uint64_t jobs) {
  return static_cast<unsigned>(std::clamp<std::uint64_t>(jobs, 1, thread_count(control)));
}

std::optional<unsigned> core_quota(const std::string& root) {
  std::optional<unsigned> least;
  std::ifstream groups(root + "/proc/self/cgroup");
  std::string number;
  std::string controllers;
  std::string path;
  while (std::getline(groups, number, ':') && std::getline(groups, controllers, ':') &&
         std::getline(groups, path)) {
    const bool unified = controllers.empty();
    if (!unified && ("," + controllers + ",").find(",cpu,") == std::string::npos) continue;
    const std::string mount = root + (unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    // A limit on any group above counts too.
    for (std::size_t end = path.size(); end != std::string::npos; end = path.rfind('/')) {
      path.resize(end);
      const auto quota = quota_in(mount + path, unified);
      if (quota) least = std::min(*quota, least.value_or(*quota));
    }
  }
  return least;
}

void run_on_threads(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::vector<std::thread> others;
  others.reserve(count);
  for (std::size_t index = 1; index < count; ++index) {
    try {
      others.emplace_back(std::cref(work), index);
    } catch (const std::exception&) {
      break;
    }
  }
  work(0);
  for (std::thread& other : others) other.join();
}

}  // namespace boggle::detail
