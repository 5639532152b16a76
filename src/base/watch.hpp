#pragma once

#include <cstddef>

#include "boggle/control.hpp"

namespace boggle::detail {

// The Control has stopped the work.
struct Stopped {};

// Looks at the clock only now and then.
class Watch {
 public:
  explicit Watch(const Control& control) : control_(control) {}

  void step(std::size_t work = 1) {
    if ((since_look_ += work) < 20'000) return;
    since_look_ = 0;
    if (control_.stopped()) throw Stopped();
  }

 private:
  Control control_;
  std::size_t since_look_ = 0;
};

}  // namespace boggle::detail
