#include "boggle/text.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace boggle {

using namespace detail;

namespace {

std::string hex(char32_t value, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[value >> (4 * digits) & 15];
  return text;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  for (char32_t previous = 0; !text.empty();) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const char32_t code = take_char(text);
    // Persian needs its zero-width non-joiner.
    const bool spells = code == 0x200C && previous >= 0x620 && previous < 0x6FF &&
                        unicode::kind(previous) != unicode::Kind::invisible;
    previous = code;
    if (code == broken_utf8 || code < ' ' || code == 0x7F) {
      result += "\\x" + hex(byte, 2);
    } else if (code > 0x7F && !spells && unicode::kind(code) == unicode::Kind::invisible) {
      result += code > 0xFFFF ? "\\U" + hex(code, 8) : "\\u" + hex(code, 4);
    } else {
      append_utf8(result, code);
    }
  }
  return result;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t code = take_char(text);
    width += code < 0x80 || code == broken_utf8 ? 1 : unicode::width(code);
  }
  return width;
}

}  // namespace boggle
