#pragma once

namespace boggle::detail {

// Starts to bring something into the cache, where the compiler can.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

}  // namespace boggle::detail
