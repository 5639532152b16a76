#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace boggle {

// Asks Linux to back large arrays with huge pages. Filling them then takes a few page faults in
// place of thousands, and jumping about in them seldom misses the TLB.
template <class T>
struct HugePageAllocator {
  using value_type = T;  // NOLINT(readability-identifier-naming)

  HugePageAllocator() = default;
  template <class Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}
  bool operator==(const HugePageAllocator&) const = default;

  T* allocate(std::size_t count) {
    if (!is_large(count)) return static_cast<T*>(::operator new(count * sizeof(T)));
    const std::size_t bytes = (count * sizeof(T) + page - 1) / page * page;
    void* const memory = ::operator new (bytes, std::align_val_t{page});
#ifdef __linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return static_cast<T*>(memory);
  }

  void deallocate(T* memory, std::size_t count) {
    is_large(count) ? ::operator delete (memory, std::align_val_t{page})
                    : ::operator delete(memory);
  }

 private:
  static constexpr std::size_t page = std::size_t{2} << 20;
  static bool is_large(std::size_t count) { return count * sizeof(T) >= page / 4; }
};

template <class T>
using BigVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace boggle
