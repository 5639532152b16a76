#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace boggle::detail {

// Stands for a byte that starts no valid character.
constexpr char32_t broken_utf8 = 0x110000;

char32_t take_long_char(std::string_view& text);

// Removes and returns the first character of `text`, which must not be empty.
inline char32_t take_char(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) {
    text.remove_prefix(1);
    return lead;
  }
  if (lead >= 0xC2 && lead < 0xE0 && text.size() > 1 && (text[1] & 0xC0) == 0x80) {
    const auto code = static_cast<char32_t>((lead & 0x1F) << 6 | (text[1] & 0x3F));
    text.remove_prefix(2);
    return code;
  }
  std::string_view rest = text;  // A copy, so that callers can keep `text` in registers.
  const char32_t code = take_long_char(rest);
  text = rest;
  return code;
}

void append_utf8(std::string& text, char32_t code);
std::string to_utf8(std::u32string_view text);
bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

}  // namespace boggle::detail
