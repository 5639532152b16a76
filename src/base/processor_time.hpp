#pragma once

#include <chrono>

namespace boggle::detail {

// How long this thread has run, since some start. WebAssembly has only the time that has passed.
std::chrono::microseconds processor_time();

}  // namespace boggle::detail
