#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string_view>

#include "boggle/dictionary.hpp"

namespace boggle::detail {

struct ListReading {
  enum Purpose : std::uint8_t {
    to_play,
    to_plant,  // Names count, so headings must be told from them.
    claims  // A player's. Each cell is passed on as it stands, and none is taken for a definition.
  };

  Purpose purpose = to_play;
  std::string_view name;
  Language language;
  NoticeHandler on_notice;
  // Null if the user has no way to give any.
  const ListOptions* options = nullptr;
  std::size_t max_line_bytes = std::size_t{128} << 20;
  std::uint64_t max_bytes = std::uint64_t{4} << 30;
};

class EntrySink {
 public:
  virtual ~EntrySink() = default;
  // The entry is tidy. It may throw Error, with no place.
  virtual void add(std::string_view entry) = 0;
  // May take the lines at the start of a plain list that need no parsing. Returns their number.
  virtual std::size_t take_lines(std::string_view& /*lines*/) { return 0; }

  // The list's words are in capitals, so none is a name.
  bool has_capitals = false;
};

// The one reader of word lists, players' words and words to plant. It tells a file's kind from its
// start, and parses all of it as that kind. A notice says what was skipped. Throws Error.
void read_entries(std::istream& input, const ListReading& reading, EntrySink& sink);

}  // namespace boggle::detail
