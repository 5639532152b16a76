#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

// Data as programs keep it: JSON and JSON Lines, and the literals of Python, JavaScript and C,
// with their single quotes, comments and trailing commas.
namespace boggle::detail {

// Whether `text` starts as such data does, perhaps after `name =`. Its first line is enough.
bool starts_literal(std::string_view text);

// The line that Markdown puts around code.
inline bool is_code_fence(std::string_view line) { return line.starts_with("```"); }

// A string, or a bare word or number.
struct LiteralItem {
  std::string_view text{};
  bool quoted = false;
  bool is_key = false;
  bool in_map = false;       // Directly.
  bool under_list = false;   // At any depth.
  std::size_t depth = 0;     // 1 in the outermost brackets.
  std::size_t index = 0;     // Among the items of its brackets.
  std::size_t brackets = 0;  // Numbers those around it, from 1.
  std::size_t record = 0;    // Numbers the outermost ones, from 0.
  std::string_view key{};    // The nearest whose value it is in. May be empty.
  std::size_t key_depth = 0;
  std::size_t line = 0;  // From 1.
};

// Calls `visit` for each item. Throws Error, with a line but no source, if the text is malformed.
void walk_literal(std::string_view text, const std::function<void(const LiteralItem&)>& visit);

}  // namespace boggle::detail
