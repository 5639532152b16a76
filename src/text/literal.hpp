#pragma once

#include <cstddef>
#include <string_view>

#include "text/value.hpp"

// Data as programs keep it: JSON and JSON Lines, and the literals of Python, JavaScript and C, with
// their single quotes, bare words, comments and trailing commas.
namespace boggle::detail {

// Whether `text` starts as such data does, perhaps after comments and `name =`.
bool starts_literal(std::string_view text);

// Each outermost list or map. Throws Error, with a line but no source, if the text is malformed.
Value::List parse_literals(std::string_view text);

// The line that Markdown puts around code.
inline bool is_code_fence(std::string_view line) { return line.starts_with("```"); }

}  // namespace boggle::detail
