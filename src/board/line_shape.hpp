#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "board/board_forms.hpp"
#include "text/strings.hpp"

// What a line of board text looks like, at a glance.
namespace boggle::detail {

// Its fields, and as many tiles as it would have if it were a row.
inline std::pair<std::size_t, std::size_t> outline_of(std::string_view line) {
  std::size_t fields = 0;
  std::size_t characters = 0;
  for (bool inside = false; !line.empty(); take_char(line)) {
    const bool was_inside = std::exchange(inside, !is_separator(line[0]));
    fields += inside && !was_inside ? 1 : 0;
    characters += inside ? 1 : 0;
  }
  return {fields, fields == 1 ? characters : fields};
}

inline bool has(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

// Such as "----" or "_ _ _ _".
inline bool is_rule(std::string_view line) {
  return line.find_first_not_of("-_ \t") == std::string_view::npos;
}

// Several fields, and one as long as a word.
inline bool has_words(std::string_view line) {
  return outline_of(line).first > 1 &&
         start_of_comment(concat("# ", line.substr(0, 200))) != std::string_view::npos;
}

inline bool is_capitalised(std::string_view line) {
  line = trimmed(line);
  return line.size() > 2 && line[0] >= 'A' && line[0] <= 'Z' && line[0] != 'Q' && line[1] >= 'a' &&
         line[1] <= 'z' && line[2] >= 'a' && line[2] <= 'z';
}

}  // namespace boggle::detail
