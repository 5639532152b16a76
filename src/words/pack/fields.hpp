#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/catalogue.hpp"

// A pack is made of numbers and parts. A number takes seven bits a byte, the lowest first, and a
// part is its size and then its bytes.
namespace boggle::detail {

inline void put_number(std::string& out, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) out += static_cast<char>(number | 0x80);
  out += static_cast<char>(number);
}

inline void put_part(std::string& out, std::string_view part) {
  put_number(out, part.size());
  out += part;
}

inline void expect_sound(bool is_sound) {
  if (!is_sound) throw Error(say::pack_damaged());
}

// Each throws Error if the bytes run out.
class FieldReader {
 public:
  explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }

  std::uint32_t byte() {
    expect_sound(!rest_.empty());
    const auto first = static_cast<unsigned char>(rest_[0]);
    rest_.remove_prefix(1);
    return first;
  }
  // Below 2^28.
  std::uint32_t number() {
    std::uint32_t value = 0;
    for (int shift = 0;; shift += 7) {
      expect_sound(shift < 28);
      const std::uint32_t next = byte();
      value |= (next & 0x7F) << shift;
      if (next < 0x80) return value;
    }
  }
  std::string_view part() {
    const std::size_t size = number();
    expect_sound(size <= rest_.size());
    rest_.remove_prefix(size);
    return {rest_.data() - size, size};
  }

 private:
  std::string_view rest_;
};

}  // namespace boggle::detail
