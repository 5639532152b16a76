#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>

namespace boggle::detail {

// Scaled points that no board exceeds. Sums stop at `max_bound`, which is no less than the
// threshold, so a bound that has stopped there refutes nothing.
using Bound = std::int16_t;
constexpr int max_bound = std::numeric_limits<Bound>::max();

inline Bound capped(int sum) { return static_cast<Bound>(std::min(sum, max_bound)); }

// As many bounds as the vector instructions of every processor take at once.
constexpr std::size_t bounds_a_block = 8;

// In these, `count` is a positive number of whole blocks, and nothing that is added is negative.
namespace plain {

inline void add_bounds(Bound* totals, const Bound* more, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) totals[i] = capped(totals[i] + more[i]);
}

inline Bound greatest_of(const Bound* bounds, std::size_t count) {
  return *std::max_element(bounds, bounds + count);
}

}  // namespace plain

#if defined(__clang__) || __GNUC__ >= 12

using BoundBlock [[gnu::vector_size(bounds_a_block * sizeof(Bound))]] = Bound;

inline BoundBlock block_at(const Bound* bounds) {
  BoundBlock block;
  std::memcpy(&block, bounds, sizeof block);
  return block;
}

inline void add_bounds(Bound* totals, const Bound* more, std::size_t count) {
  for (std::size_t i = 0; i < count; i += bounds_a_block) {
    const BoundBlock total = block_at(totals + i);
    const BoundBlock added = block_at(more + i);
    const BoundBlock room = Bound{max_bound} - added;
    const BoundBlock sum = (total < room ? total : room) + added;
    std::memcpy(totals + i, &sum, sizeof sum);
  }
}

inline Bound greatest_of(const Bound* bounds, std::size_t count) {
  BoundBlock all = block_at(bounds);
  const auto raise_to = [&](BoundBlock other) { all = all > other ? all : other; };
  for (std::size_t i = bounds_a_block; i < count; i += bounds_a_block)
    raise_to(block_at(bounds + i));
  raise_to(__builtin_shufflevector(all, all, 4, 5, 6, 7, 0, 1, 2, 3));
  raise_to(__builtin_shufflevector(all, all, 2, 3, 0, 1, 6, 7, 4, 5));
  return std::max<Bound>(all[0], all[1]);
}

#else

using plain::add_bounds;
using plain::greatest_of;

#endif

}  // namespace boggle::detail
