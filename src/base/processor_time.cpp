#include "base/processor_time.hpp"

#include <cstdint>
#include <ctime>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#endif

namespace boggle::detail {

std::chrono::microseconds processor_time() {
  using namespace std::chrono;
#if defined(_WIN32)
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
  const auto ticks = [](FILETIME time) {
    return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
  };
  return microseconds((ticks(kernel) + ticks(user)) / 10);
#elif defined(__EMSCRIPTEN__)
  return duration_cast<microseconds>(steady_clock::now().time_since_epoch());
#else
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return seconds(time.tv_sec) + duration_cast<microseconds>(nanoseconds(time.tv_nsec));
#endif
}

}  // namespace boggle::detail
