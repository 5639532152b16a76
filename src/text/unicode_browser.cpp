// The browser has the Unicode tables already, so the module need not carry them.

#include <cstdlib>
#include <memory>
#include <new>

#include "text/unicode.hpp"

// bindings/npm/src/imports.ts has these.
extern "C" {
[[clang::import_module("unicode"), clang::import_name("kind")]] int browser_kind(int code);
[[clang::import_module("unicode"), clang::import_name("inCase")]] int browser_case(int code,
                                                                                   bool upper);
// The result is from malloc, or null.
[[clang::import_module("unicode"), clang::import_name("normalized")]] char* browser_normalized(
    const char* text, int size, bool composed);
}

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
  if (!result) throw std::bad_alloc();
  return result.get();
}

}  // namespace boggle::detail::unicode
