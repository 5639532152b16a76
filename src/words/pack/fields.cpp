#include "words/pack/fields.hpp"

#include "text/catalogue.hpp"

namespace boggle::detail {

void refuse_damaged_pack() { throw Error(say::pack_damaged()); }

std::uint32_t FieldReader::high_bits() {
  std::uint32_t value = 0;
  for (int shift = 7;; shift += 7) {
    expect_sound(shift < 28);
    const std::uint32_t next = byte();
    value |= (next & 0x7F) << shift;
    if (next < 0x80) return value;
  }
}

}  // namespace boggle::detail
