#include "text/utf8.hpp"

namespace boggle::detail {

char32_t take_long_char(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t size = lead >= 0xF0 ? 4 : 3;
  bool valid = lead >= 0xE0 && lead <= 0xF4 && text.size() >= size;
  char32_t code = lead & 0x0FU;
  for (std::size_t i = 1; valid && i < size; ++i) {
    valid = (text[i] & 0xC0) == 0x80;
    code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
  }
  const bool overlong = code < (size == 3 ? 0x800U : 0x10000U);
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  valid = valid && !overlong && !surrogate && code < broken_utf8;
  text.remove_prefix(valid ? size : 1);
  return valid ? code : broken_utf8;
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> following | code >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80 | (code >> (6 * following) & 0x3F));
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  for (const char32_t code : text) append_utf8(result, code);
  return result;
}

bool is_ascii(std::string_view text) {
  unsigned char seen = 0;
  for (const char byte : text) seen |= static_cast<unsigned char>(byte);
  return seen < 0x80;
}

bool is_utf8(std::string_view text) {
  // Text of one- and two-byte characters, as in European alphabets, is proved in a loop that
  // vectorises: each lead byte is followed by a continuation byte, and nothing else is.
  const auto leads = [](char byte) { return static_cast<unsigned char>(byte - 0xC2) < 0x1E; };
  const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
  if (is_ascii(text)) return true;
  unsigned char doubt = static_cast<unsigned char>(text[0]) >= 0x80 && !leads(text[0]);
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool other = ((text[i] & 0xC0) == 0xC0) != leads(text[i]);
    doubt |= static_cast<unsigned char>(other | (leads(text[i - 1]) != continues(text[i])));
  }
  if (doubt == 0 && !leads(text.back())) return true;

  while (!text.empty()) {
    if (take_char(text) == broken_utf8) return false;
  }
  return true;
}

}  // namespace boggle::detail
