#include "prove/class_layout.hpp"

#include <algorithm>

namespace boggle::detail {

ClassLayout::ClassLayout(const BoardClass& boards, const std::vector<std::size_t>& cell_order) {
  for (const std::size_t cell : cell_order) {
    if (boards[cell].size() > 1) levels.push_back({cell, boards[cell].size()});
  }
  for (int bits = 0; head_levels < levels.size(); ++head_levels) {
    if ((bits += levels[head_levels].bits()) > max_head_bits) break;
  }
  for (std::size_t index = levels.size(); index-- > 0;) {
    Level& level = levels[index];
    int& bits = index < head_levels ? head_bits : key_bits;
    level.shift = bits;
    level.first_slot = slots;
    bits += level.bits();
    slots += level.padded();
    if (!fits()) return;

    std::fill_n(&widths_[level.first_slot], level.faces,
                static_cast<std::uint16_t>(level.first_slot));
    if (index < head_levels) continue;
    std::fill(fields_.begin() + level.shift + 1, fields_.end(),
              Field{(std::uint64_t{1} << level.shift) - 1,
                    static_cast<std::uint32_t>(level.first_slot - 1), level.shift});
  }
}

void ClassLayout::use_symmetry(const BoardSpace::Mapping& symmetry) {
  const auto moved = std::find_if(levels.begin(), levels.end(), [&](const Level& level) {
    return symmetry[level.cell] != level.cell;
  });
  for (auto later = moved; later != levels.end(); ++later) {
    if (later->cell == symmetry[moved->cell]) moved->followers |= 1U << (later - levels.begin());
  }
}

}  // namespace boggle::detail
