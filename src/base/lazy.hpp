#pragma once

#include <memory>
#include <mutex>

namespace boggle::detail {

// A value that its owner derives from its other members when a thread first asks. A copy starts
// without one, since those members may then change.
template <class T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(const Lazy& /*other*/) noexcept {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the value can always be made again.
  Lazy& operator=(const Lazy& /*other*/) noexcept {
    value_.reset();
    return *this;
  }
  ~Lazy() = default;

  template <class Make>
  const T& get(Make make) const {
    const std::lock_guard lock(mutex_);
    if (!value_) value_ = std::make_unique<const T>(make());
    return *value_;
  }

  bool is_made() const {
    const std::lock_guard lock(mutex_);
    return value_ != nullptr;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const T> value_;
};

}  // namespace boggle::detail
