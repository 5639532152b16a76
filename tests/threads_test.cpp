#include "base/threads.hpp"

#include <numeric>
#include <thread>

#include "base/ordered_jobs.hpp"
#include "support/shell.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace boggle::detail {
namespace {

// The numbers that were delivered, followed by -1 if an error came out.
std::vector<int> delivered(JobLimits limits, int last, int failing = -1) {
  const auto caller = std::this_thread::get_id();
  std::vector<int> numbers;
  std::atomic<std::size_t> open = 0;
  int next = 0;
  const std::string error = error_from([&] {
    OrderedJobs<int>(limits).run({.take =
                                      [&] {
                                        if (next == 500) return std::optional<int>();
                                        EXPECT_LE(++open, limits.most_open);
                                        return std::optional(next++);
                                      },
                                  .work =
                                      [&](std::size_t, int& job) {
                                        if (job % 7 == 0) std::this_thread::yield();
                                        if (failing >= 0 && job >= failing)
                                          throw Error(std::to_string(job));
                                      },
                                  .deliver =
                                      [&](int& job) {
                                        EXPECT_TRUE(!limits.caller_delivers ||
                                                    std::this_thread::get_id() == caller);
                                        --open;
                                        numbers.push_back(job);
                                        return job != last;
                                      }});
  });
  if (error == std::to_string(failing)) numbers.push_back(-1);
  return numbers;
}

std::vector<int> up_to(std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST(Threads, JobsAreDeliveredInOrderUpToAHaltOrTheFirstError) {
  std::vector<int> failed = up_to(31);
  failed.push_back(-1);
  for (const JobLimits limits :
       {JobLimits{}, JobLimits{5}, JobLimits{5, 1}, JobLimits{4, 6, true}, JobLimits{3, 1, true}}) {
    EXPECT_EQ(delivered(limits, -1), up_to(500));
    EXPECT_EQ(delivered(limits, 20, 30), up_to(21));
    EXPECT_EQ(delivered(limits, 40, 30), failed);
  }
}

#ifdef __linux__
TEST(Threads, OneForEachCoreAllowed) {
  std::thread([] {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(thread_count({.threads = 0}), 1);
    EXPECT_EQ(thread_count({.threads = 3}), 3);
  }).join();
}
#endif

using ControlGroups = Shell;

TEST_F(ControlGroups, TheLeastQuotaOnTheWayUpCounts) {
  const auto quota_after = [&](const std::string& script) {
    return core_quota(split(run(script + "; pwd").out).at(0));
  };
  EXPECT_EQ(
      quota_after("mkdir -p proc/self sys/fs/cgroup/{a/b,cpu/job}; echo 0::/a/b >proc/self/cgroup"),
      std::nullopt);
  EXPECT_EQ(quota_after("echo max 100000 >sys/fs/cgroup/a/b/cpu.max"), std::nullopt);
  EXPECT_EQ(quota_after("echo 800000 100000 >sys/fs/cgroup/cpu.max"), 8);
  EXPECT_EQ(quota_after("echo 250000 100000 >sys/fs/cgroup/a/cpu.max"), 3);
  EXPECT_EQ(
      quota_after("echo 2:cpu,cpuacct:/job >>proc/self/cgroup; cd sys/fs/cgroup/cpu/job\n"
                  "echo 50000 >cpu.cfs_quota_us; echo 100000 >cpu.cfs_period_us; cd - >/dev/null"),
      1);
}

}  // namespace
}  // namespace boggle::detail
