#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/big_vector.hpp"

namespace boggle::detail {

// The work on a class does not fit its room.
struct OutOfRoom {};

// Memory that is taken and given back like a stack, at both ends. It is left unwritten, so what is
// never taken costs nothing.
class Arena {
 public:
  // Places count in units of this many bytes.
  static constexpr std::size_t unit = 8;
  using Place = std::uint32_t;

  explicit Arena(std::size_t bytes = 0)
      : memory_(new std::byte[bytes + overrun]), bytes_(bytes), high_(bytes / unit) {
    prefer_huge_pages(memory_.get(), bytes);
  }

  std::size_t bytes() const { return bytes_; }
  template <class Item>
  Item* at(Place place) const {
    return reinterpret_cast<Item*>(memory_.get() + place * unit);
  }

  // Both throw OutOfRoom.
  Place take(std::size_t units) {
    if (units > high_ - low_) throw OutOfRoom();
    return static_cast<Place>((low_ += units) - units);
  }
  template <class Item>
  Item* take_from_top(std::size_t count) {
    const std::size_t units = (count * sizeof(Item) + unit - 1) / unit;
    if (units > high_ - low_) throw OutOfRoom();
    return at<Item>(static_cast<Place>(high_ -= units));
  }

  // `release` gives back all that `take` gave since.
  std::size_t mark() const { return low_; }
  void release(std::size_t mark) { low_ = mark; }
  void release_top() { high_ = bytes_ / unit; }

  // A copy of a fixed size may read this many bytes past the end of what was taken.
  static constexpr std::size_t overrun = 64;

 private:
  std::unique_ptr<std::byte[]> memory_;  // NOLINT(modernize-avoid-c-arrays): left unwritten.
  std::size_t bytes_;
  std::size_t low_ = 0;
  std::size_t high_;
};

}  // namespace boggle::detail
