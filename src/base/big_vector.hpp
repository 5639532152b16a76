#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#include <algorithm>
#endif

namespace boggle::detail {

// Asks Linux to back a very large array with huge pages, which spares most of its page faults.
// A smaller one would lose: on a virtual machine, a fresh huge page can take milliseconds.
inline void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t page = std::size_t{2} << 20;
  if (bytes >= 4 * page && std::align(page, page, memory, bytes) != nullptr) {
    madvise(memory, bytes / page * page, MADV_HUGEPAGE);
  }
#endif
}

// As `reserve` on a string or a vector, which may be very large.
template <class Container>
void reserve_big(Container& items, std::size_t size) {
  if (items.capacity() >= size) return;
  Container larger;
  larger.reserve(size);
  prefer_huge_pages(larger.data(), size * sizeof(items[0]));
  larger.insert(larger.end(), items.begin(), items.end());
  items.swap(larger);
}

// Has Linux supply memory that is about to be written in one go, and not a page at each fault.
inline void claim_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t page = 4096;
  if (bytes >= 8 * page && std::align(page, page, memory, bytes) != nullptr) {
    madvise(memory, bytes / page * page, MADV_POPULATE_WRITE);
  }
#endif
}

template <class T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <class Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}
  bool operator==(const HugePageAllocator&) const = default;

  T* allocate(std::size_t count) {
    T* const memory = std::allocator<T>().allocate(count);
    prefer_huge_pages(memory, count * sizeof(T));
    return memory;
  }
  void deallocate(T* memory, std::size_t count) { std::allocator<T>().deallocate(memory, count); }
};

template <class T>
using BigVector = std::vector<T, HugePageAllocator<T>>;

// As `resize`, to a size that is no smaller.
template <class T>
void extend(BigVector<T>& items, std::size_t size) {
  if (size > items.capacity()) items.reserve(std::max(size, 2 * items.capacity()));
  claim_pages(items.data() + items.size(), (size - items.size()) * sizeof(T));
  items.resize(size);
}

template <class T>
BigVector<T> zeros(std::size_t size) {
  BigVector<T> items;
  extend(items, size);
  return items;
}

}  // namespace boggle::detail
