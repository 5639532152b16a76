#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// All that the library needs from the Unicode tables. utf8proc serves it in native builds, and
// the browser does in WebAssembly.
namespace boggle::detail::unicode {

enum class Kind : std::uint8_t { other, letter, mark, space, invisible };
enum class Form : std::uint8_t { composed, decomposed };

Kind kind(char32_t code);
char32_t lower(char32_t code);
char32_t upper(char32_t code);
int width(char32_t code);
// `text` must be valid UTF-8 without NULs.
std::string normalized(std::string_view text, Form form);

// Whether normalising may merge this character into the one before: a mark, or a Hangul jamo.
inline bool joins_previous(char32_t code, Kind its_kind) {
  return its_kind == Kind::mark || (code >= 0x1100 && code < 0x1200);
}

}  // namespace boggle::detail::unicode
