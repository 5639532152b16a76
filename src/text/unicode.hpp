#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// All that the library needs from the Unicode tables. utf8proc serves it in native builds, and
// the browser does in WebAssembly.
namespace boggle::unicode {

enum class Kind : std::uint8_t { other, letter, mark, space, invisible };
enum class Form : std::uint8_t { composed, decomposed };

Kind kind(char32_t code);
char32_t lower(char32_t code);
char32_t upper(char32_t code);
int width(char32_t code);
// `text` must be valid UTF-8 without NULs.
std::string normalized(std::string_view text, Form form);

}  // namespace boggle::unicode
