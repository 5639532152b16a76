#pragma once

#include <cstdint>

#include "base/big_vector.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

// A Trie laid out so that a step counts no bits: a node's child is at its base plus the symbol, and
// other nodes' children fill the gaps. The symbol of q stands for "qu", and the words that have a q
// without a u are left out.
struct DirectTrie {
  static constexpr int index_bits = 24;
  static constexpr std::uint32_t index_mask = (1U << index_bits) - 1;
  static constexpr std::uint32_t most_qus = 15;

  static constexpr std::uint32_t dead_end = 0;
  // The root has a child for every symbol, even `no_symbol`, though it may be a dead end.
  static constexpr std::uint32_t root_base = 1;

  // The kernels read it as one 64-bit lane.
  struct alignas(8) Entry {
    std::uint32_t mask;  // As in a Node.
    std::uint32_t link;  // Its base, and above that the number of Qus in its prefix.
  };

  // It is empty if the trie is past the limits above.
  static DirectTrie of(const Trie& trie, const Alphabet& alphabet);

  BigVector<Entry> entries;
  BigVector<std::uint32_t> index_of;  // By node of the Trie. `dead_end` if it was left out.
  Symbol qu = no_symbol;              // It stays so if the alphabet lacks q or u.
};

}  // namespace boggle::detail
