// The browser has the Unicode tables already, so the module need not carry them.

#include "text/unicode.hpp"

// bindings/npm/src/imports.ts has these.
#define IMPORT(name) [[clang::import_module("unicode"), clang::import_name(name)]]
extern "C" {
IMPORT("kind") int browser_kind(char32_t code);
IMPORT("inCase") char32_t browser_case(char32_t code, bool upper);
IMPORT("normalize") void browser_normalize(std::string& text, bool composed);
}
#undef IMPORT

namespace boggle::detail::unicode {

Kind kind(char32_t code) { return static_cast<Kind>(browser_kind(code)); }

char32_t lower(char32_t code) { return browser_case(code, false); }

char32_t upper(char32_t code) { return browser_case(code, true); }

// A page has no columns to line up.
int width(char32_t /*code*/) { return 1; }

std::string normalized(std::string_view text, Form form) {
  std::string result(text);
  browser_normalize(result, form == Form::composed);
  return result;
}

}  // namespace boggle::detail::unicode
