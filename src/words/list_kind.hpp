#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "words/columns.hpp"
#include "words/entries.hpp"

namespace boggle::detail {

// How a list in text is to be parsed.
struct ListKind {
  ListFormat format = ListFormat::plain;
  std::size_t first_line = 1;  // Those above are its title and its heading.
  std::vector<Message> notices{};

  // Of a plain list.
  bool spaces_separate = false;
  bool has_numbered_headings = false;  // Such as "Week 12".

  // Of a table.
  std::string_view separator{};
  std::size_t column = 0;
  Row heading{};
  std::string heading_line{};  // It comes again where files were joined.

  // Of definitions. Without either, a line's first word is its headword.
  bool has_signs = false;
  bool has_capitals = false;
};

// It is told from this many of the first lines that are not empty, within this many bytes.
constexpr std::size_t sample_lines = 1000;
constexpr std::size_t sample_bytes = std::size_t{1} << 20;

// Throws Error, with a line but no source, if two kinds are likely.
ListKind kind_of_list(std::string_view start, const ListReading& reading, WordSense& sense);

// Such as "Week 12".
bool is_numbered_heading(std::string_view line, WordSense& sense);

}  // namespace boggle::detail
