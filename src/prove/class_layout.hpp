#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "prove/board_space.hpp"
#include "prove/bounds.hpp"

namespace boggle::detail {

// Numbers the choices that a class leaves open. Its free cells are levels, in the order of the
// search, and each face of each level is a slot. Slot 0 is for points in hand, and the levels
// follow from the last to the first, each in whole blocks. So all that can come after a level is
// below its first slot.
//
// Some faces are written as a field for each level: 0 if its cell is not used, and otherwise the
// face's place from 1. The fields of the first few levels make the head, and the rest the key.
struct ClassLayout {
  static constexpr std::size_t points_slot = 0;
  static constexpr std::size_t max_slots = 512;
  static constexpr int max_head_bits = 12;
  static constexpr int max_key_bits = 56;

  struct Level {
    std::size_t cell;
    std::size_t faces;
    std::size_t first_slot = 0;
    int shift = 0;  // Of its field.
    // A bit for each later level that need not take an earlier place than this one does.
    std::uint32_t followers = 0;

    std::size_t padded() const {
      return (faces + bounds_a_block - 1) / bounds_a_block * bounds_a_block;
    }
    int bits() const { return static_cast<int>(std::bit_width(faces)); }
  };
  // A key's first face, and the key of the others.
  struct Split {
    std::size_t slot;
    std::uint64_t rest;
    std::uint64_t rest_mask;
  };

  ClassLayout(const BoardClass& boards, const std::vector<std::size_t>& cell_order);

  // Of the boards that this symmetry of the class maps onto each other, the one whose places come
  // first is enough.
  void use_symmetry(const BoardSpace::Mapping& symmetry);

  bool fits() const { return key_bits <= max_key_bits && slots <= max_slots; }

  // The key 0 gives `points_slot`.
  Split split(std::uint64_t key) const {
    const Field& field = fields_[static_cast<std::size_t>(63 - std::countl_zero(2 * key + 1))];
    return {field.slot_before + static_cast<std::size_t>(key >> field.shift), key & field.below,
            field.below};
  }
  // The first slot of the slot's level.
  std::size_t width_after(std::size_t slot) const { return widths_[slot]; }

  std::vector<Level> levels;
  std::size_t head_levels = 0;
  int head_bits = 0;
  int key_bits = 0;
  std::size_t slots = bounds_a_block;

 private:
  struct Field {
    std::uint64_t below;
    std::uint32_t slot_before;
    int shift;
  };

  std::array<Field, 64> fields_{};  // By the bit width of a key.
  std::array<std::uint16_t, max_slots> widths_{};
};

}  // namespace boggle::detail
