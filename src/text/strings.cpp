#include "text/strings.hpp"

#include <array>
#include <utility>

#include "boggle/text.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace boggle {
namespace {

std::string hex(char32_t value, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[value >> (4 * digits) & 15];
  return text;
}

std::string located(std::string_view cause, std::string_view source, std::size_t line) {
  if (source.empty()) return line == 0 ? concat(cause) : concat("line ", line, ": ", cause);
  return line == 0 ? concat(source, ": ", cause) : concat(source, ":", line, ": ", cause);
}

}  // namespace

Error::Error(std::string_view cause, std::string_view source, std::size_t line)
    : std::runtime_error(printable(located(cause, source, line))),
      cause_(printable(cause)),
      source_(source),
      line_(line) {}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const char32_t code = take_char(text);
    if (code == broken_utf8 || code < ' ' || code == 0x7F) {
      result += "\\x" + hex(byte, 2);
    } else if (code > 0x7F && unicode::kind(code) == unicode::Kind::invisible) {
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

std::string counted(std::size_t count, std::string_view noun) {
  return concat(count, " ", noun, count == 1 ? "" : "s");
}

std::string in_quotes(std::string_view text) {
  std::string_view rest = text;
  for (int shown = 0; shown < 40 && !rest.empty(); ++shown) take_char(rest);
  return concat("\"", text.substr(0, text.size() - rest.size()), rest.empty() ? "\"" : "...\"");
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  constexpr std::int64_t huge = 100'000'000'000'000'000;
  if (text.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = std::min(huge, value * 10 + (digit - '0'));
  }
  return value;
}

std::string_view unquoted(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 4> pairs = {
      {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  for (const auto& [open, close] : pairs) {
    if (text.size() >= 2 * open.size() && text.starts_with(open) && text.ends_with(close)) {
      return trimmed(text.substr(open.size(), text.size() - 2 * open.size()));
    }
  }
  return text;
}

void notify(const NoticeHandler& handler, std::string_view source, std::string_view message) {
  if (handler) handler(printable(located(message, source, 0)));
}

std::size_t index_of_name(std::string_view name, const std::vector<std::string_view>& names,
                          std::string_view what) {
  std::string known;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i] == name) return i;
    known += concat(i == 0 ? "" : ", ", names[i]);
  }
  throw Error(concat("unknown ", what, " ", in_quotes(name), "; choose from ", known));
}

}  // namespace boggle
