#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace boggle::detail {

// Numbered sets of pieces, and which pieces are still in play. Putting a set out of play takes 64
// pieces at a step on a small board, and only its own pieces on a large one.
class PieceSets {
 public:
  PieceSets(std::size_t sets, std::size_t pieces)
      : sets_(sets), in_play_(pieces / 64 + 1, ~std::uint64_t{0}) {}

  // In ascending order of the pieces.
  void add(std::size_t set, std::uint32_t piece) {
    std::vector<Block>& blocks = sets_[set];
    if (blocks.empty() || blocks.back().index != piece / 64) blocks.push_back({piece / 64});
    blocks.back().pieces |= std::uint64_t{1} << piece % 64;
  }

  // Sets are put back in the opposite order, and each is out at most once.
  void put_out(std::size_t set) {
    for (Block& block : sets_[set]) {
      block.put_out = in_play_[block.index] & block.pieces;
      in_play_[block.index] ^= block.put_out;
    }
    work += std::ssize(sets_[set]);
  }
  void put_back(std::size_t set) {
    for (const Block& block : sets_[set]) in_play_[block.index] |= block.put_out;
  }

  // These three see only the pieces in play.
  std::optional<std::uint32_t> first(std::size_t set) {
    for (const Block& block : sets_[set]) {
      ++work;
      if (const std::uint64_t own = in_play_[block.index] & block.pieces; own != 0)
        return lowest(block, own);
    }
    return std::nullopt;
  }
  // It may stop counting at `enough`.
  int count(std::size_t set, int enough) {
    int count = 0;
    for (const Block& block : sets_[set]) {
      ++work;
      if ((count += std::popcount(in_play_[block.index] & block.pieces)) >= enough) break;
    }
    return count;
  }
  template <class Visit>
  void for_each(std::size_t set, Visit visit) {
    for (const Block& block : sets_[set]) {
      for (auto own = in_play_[block.index] & block.pieces; own != 0; own &= own - 1, work += 8)
        visit(lowest(block, own));
    }
  }

  std::int64_t work = 0;  // Roughly, in nanoseconds.

 private:
  struct Block {
    std::uint32_t index;
    std::uint64_t pieces = 0;
    std::uint64_t put_out = 0;
  };

  static std::uint32_t lowest(const Block& block, std::uint64_t pieces) {
    return 64 * block.index + static_cast<std::uint32_t>(std::countr_zero(pieces));
  }

  std::vector<std::vector<Block>> sets_;
  std::vector<std::uint64_t> in_play_;
};

}  // namespace boggle::detail
