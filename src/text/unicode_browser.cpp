// The browser has the Unicode tables already, so the module need not carry them.

#include <emscripten.h>

#include <cstdlib>
#include <memory>

#include "text/unicode.hpp"

// clang-format off
// NOLINTBEGIN
EM_JS(int, browser_kind, (int code), {
  const kinds = ["L", "M", "Zs", "Zl", "Zp", "Cc", "Cf"];
  Module.kindPatterns = Module.kindPatterns || kinds.map(kind => new RegExp("\\\\p{" + kind + "}", "u"));
  return Math.min(4, 1 + Module.kindPatterns.findIndex(p => p.test(String.fromCodePoint(code))));
})

EM_JS(int, browser_case, (int code, bool upper), {
  const letter = String.fromCodePoint(code);
  const mapped = Array.from(upper ? letter.toUpperCase() : letter.toLowerCase());
  return upper && mapped.length > 1 ? code : mapped[0].codePointAt(0);
})

EM_JS(char*, browser_normalized, (const char* text, int size, bool composed), {
  const result = UTF8ToString(text, size).normalize(composed ? "NFC" : "NFD");
  const bytes = lengthBytesUTF8(result) + 1;
  const copy = _malloc(bytes);
  stringToUTF8(result, copy, bytes);
  return copy;
})
// NOLINTEND
// clang-format on

namespace boggle::detail::unicode {

Kind kind(char32_t code) { return static_cast<Kind>(browser_kind(static_cast<int>(code))); }

char32_t lower(char32_t code) {
  return static_cast<char32_t>(browser_case(static_cast<int>(code), false));
}

char32_t upper(char32_t code) {
  return static_cast<char32_t>(browser_case(static_cast<int>(code), true));
}

// A page has no columns to line up.
int width(char32_t /*code*/) { return 1; }

std::string normalized(std::string_view text, Form form) {
  const std::unique_ptr<char, decltype(&std::free)> result(
      browser_normalized(text.data(), static_cast<int>(text.size()), form == Form::composed),
      &std::free);
  return result.get();
}

}  // namespace boggle::detail::unicode
