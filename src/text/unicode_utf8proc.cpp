#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "text/unicode.hpp"

namespace boggle::detail::unicode {

Kind kind(char32_t code) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  const auto within = [&](auto first, auto last) { return category >= first && category <= last; };
  if (within(UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO)) return Kind::letter;
  if (within(UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME)) return Kind::mark;
  if (category == UTF8PROC_CATEGORY_ZS) return Kind::space;
  if (within(UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_CF)) return Kind::invisible;
  return Kind::other;
}

char32_t lower(char32_t code) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)));
}

char32_t upper(char32_t code) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(code)));
}

int width(char32_t code) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)); }

std::string normalized(std::string_view text, Form form) {
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_STABLE | (form == Form::composed ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE));
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 static_cast<utf8proc_ssize_t>(text.size()), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

}  // namespace boggle::detail::unicode
