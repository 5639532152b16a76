#pragma once

#include "search/search.hpp"

// Settings that make a test reach one search or another.
namespace boggle::detail {

template <std::uint64_t States>
std::uint64_t budget_of(std::uint64_t /*trie_nodes*/, std::uint64_t /*cells*/) {
  return States;
}

inline Tuning narrow_at_once(NarrowKernel kernel = default_kernel().advance_narrow) {
  return {.narrow_kernel = kernel != nullptr ? kernel : advance_narrow_portable,
          .short_list_words_a_grid = 0,
          .states_before_narrow = 0};
}

}  // namespace boggle::detail
