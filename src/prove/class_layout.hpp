#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "prove/board_space.hpp"

namespace boggle::detail {

// The work on a class does not fit its room.
struct OutOfRoom {};
// The Control has stopped it.
struct Stopped {};

// Numbers the choices that a class leaves open. Its free cells are levels, in the order of the
// search, and each face of each level is a slot. After those comes one slot for points in hand.
//
// A key has a field for each level, the first at the top: 0 if it does not use that cell, and
// otherwise the place of its face from the end, from 1. The top bit is never used.
struct ClassLayout {
  static constexpr std::size_t max_slots = 512;
  static constexpr int max_bits = 63;

  struct Level {
    std::size_t cell;
    std::size_t first_slot;
    std::size_t end_slot;
    int shift = 0;
  };
  // Of the field that a bit of a key is in.
  struct Field {
    std::uint16_t end_slot;
    std::uint8_t shift;
  };

  ClassLayout(const BoardClass& boards, const std::vector<std::size_t>& cell_order) {
    for (const std::size_t cell : cell_order) {
      if (boards[cell].size() == 1) continue;
      levels.push_back({cell, points_slot, points_slot + boards[cell].size()});
      points_slot = levels.back().end_slot;
    }
    for (std::size_t level = levels.size(); level-- > 0;) {
      levels[level].shift = bits;
      bits += static_cast<int>(std::bit_width(levels[level].end_slot - levels[level].first_slot));
    }
    if (!fits()) return;
    level_of.fill(static_cast<std::uint8_t>(levels.size()));
    for (std::size_t level = levels.size(); level-- > 0;) {
      const auto [cell, first, end, shift] = levels[level];
      std::fill(level_of.data() + first, level_of.data() + end, static_cast<std::uint8_t>(level));
      std::fill(fields.begin() + shift + 1, fields.end(),
                Field{static_cast<std::uint16_t>(end), static_cast<std::uint8_t>(shift)});
    }
    fields[0] = {static_cast<std::uint16_t>(points_slot), 0};
  }

  bool fits() const { return bits <= max_bits && points_slot < max_slots; }
  // The first field that the key uses.
  Field first_field(std::uint64_t key) const {
    return fields[static_cast<std::size_t>(63 - std::countl_zero(2 * key + 1))];
  }
  // `points_slot` if the key is 0.
  std::uint16_t first_slot(std::uint64_t key) const {
    const Field field = first_field(key);
    return static_cast<std::uint16_t>(field.end_slot - (key >> field.shift));
  }

  std::vector<Level> levels;
  std::size_t points_slot = 0;
  int bits = 0;
  std::array<std::uint8_t, max_slots> level_of{};
  std::array<Field, 65> fields{};
};

// Looks at the clock only now and then.
class Watch {
 public:
  explicit Watch(const Control& control) : control_(control) {}

  void step(std::size_t work = 1) {
    if ((since_look_ += work) < 20'000) return;
    since_look_ = 0;
    if (control_.stopped()) throw Stopped();
  }

 private:
  Control control_;
  std::size_t since_look_ = 0;
};

}  // namespace boggle::detail
