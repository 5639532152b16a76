#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "make/dice/tile_source.hpp"

namespace boggle::detail {

// Boards of one size, by their fingerprints. It is one array, since freeing millions of nodes
// would run past a deadline.
class BoardSet {
 public:
  std::size_t size() const { return size_; }

  // Returns whether the board is new.
  bool insert(const Board& board) {
    if (2 * size_ >= slots_.size()) {
      const auto old = std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()));
      for (const std::uint64_t key : old) {
        if (key != 0) slot_for(key) = key;
      }
    }
    const std::uint64_t key = std::max<std::uint64_t>(fingerprint_of(board), 1);
    if (std::exchange(slot_for(key), key) == key) return false;
    ++size_;
    return true;
  }

 private:
  // Its own, or else an empty one.
  std::uint64_t& slot_for(std::uint64_t key) {
    for (auto i = static_cast<std::size_t>(key);; ++i) {
      std::uint64_t& slot = slots_[i & (slots_.size() - 1)];
      if (slot == key || slot == 0) return slot;
    }
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(16);  // 0 is empty.
  std::size_t size_ = 0;
};

}  // namespace boggle::detail
