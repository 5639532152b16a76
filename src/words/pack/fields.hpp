#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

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

[[noreturn]] void refuse_damaged_pack();

inline void expect_sound(bool is_sound) {
  if (!is_sound) refuse_damaged_pack();
}

// Each throws Error if the bytes run out.
class FieldReader {
 public:
  explicit FieldReader(std::string_view bytes) : next_(bytes.data()), end_(next_ + bytes.size()) {}

  std::string_view rest() const { return {next_, static_cast<std::size_t>(end_ - next_)}; }

  std::uint32_t byte() {
    expect_sound(next_ != end_);
    return static_cast<unsigned char>(*next_++);
  }
  // Below 2^28.
  std::uint32_t number() {
    const std::uint32_t first = byte();
    return first < 0x80 ? first : (first & 0x7F) | high_bits();
  }
  std::string_view part() {
    const std::size_t size = number();
    expect_sound(size <= rest().size());
    return {std::exchange(next_, next_ + size), size};
  }

 private:
  std::uint32_t high_bits();

  const char* next_;
  const char* end_;
};

}  // namespace boggle::detail
