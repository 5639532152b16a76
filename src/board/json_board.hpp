#pragma once

#include <string_view>

#include "boggle/board.hpp"

namespace boggle::detail {

// From JSON or the like: rows of tiles, rows as strings, or one list of tiles, alone or under a key
// such as "board". Throws Error, with no source.
Board read_json_board(std::string_view text, const BoardOptions& options);

}  // namespace boggle::detail
