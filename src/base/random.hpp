#pragma once

#include <cstdint>
#include <utility>

namespace boggle::detail {

// SplitMix64, with its own distributions: the standard library's differ between platforms, and a
// seed must give the same boards on all.
class Random {
 public:
  // Each `stream` of a seed is as good as independent of the others.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9E37'79B9'7F4A'7C15); }

  // Exactly uniform from 0 to bound - 1.
  template <class Whole>
  Whole below(Whole bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    while (true) {
      const std::uint64_t draw = next();
      const std::uint64_t value = draw % range;
      if (draw - value <= 0 - range) return static_cast<Whole>(value);
    }
  }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (auto size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
  }

 private:
  static std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58'476D'1CE4'E5B9;
    value = (value ^ value >> 27) * 0x94D0'49BB'1331'11EB;
    return value ^ value >> 31;
  }

  std::uint64_t state_;
};

}  // namespace boggle::detail
