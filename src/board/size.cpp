#include "board/size.hpp"

#include <algorithm>
#include <vector>

#include "board/tile_reader.hpp"
#include "text/strings.hpp"

namespace boggle::detail {

std::optional<Size> size_in(std::string_view text) {
  std::vector<int> numbers;
  while (!text.empty() && numbers.size() <= 2) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (const auto number = whole_number(text.substr(0, digits))) {
      numbers.push_back(static_cast<int>(std::min<std::int64_t>(*number, 1'000'000'000)));
      text.remove_prefix(digits);
      continue;
    }
    const char32_t code = take_char(text);
    const bool times = code == 'x' || code == 'X' || code == U'×';
    const bool valid = times ? numbers.size() == 1 && !is_blank(text)
                             : code < 0x80 && is_blank(std::string(1, static_cast<char>(code)));
    if (!valid) return std::nullopt;
  }
  if (numbers.empty() || numbers.size() > 2) return std::nullopt;
  return Size{numbers.front(), numbers.back()};
}

std::string to_string(Size size) { return concat(size.rows, "x", size.columns); }

void check_limits(Size size) {
  if (std::min(size.rows, size.columns) < 1) throw Error(say::empty_board());
  if (std::max(size.rows, size.columns) > Size::max_side) refuse_as_too_large();
}

void refuse_as_too_large() { throw Error(say::board_too_large()); }

}  // namespace boggle::detail

namespace boggle {

using namespace detail;

Size Size::parse(std::string_view text) {
  const auto size = size_in(text);
  if (!size) throw Error(say::not_a_size(text));
  check_limits(*size);
  return *size;
}

}  // namespace boggle
