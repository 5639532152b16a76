#pragma once

#include <span>
#include <string_view>

#include "board/grid_reader.hpp"

// Hints about text that read as a board, but was probably meant otherwise.
namespace boggle::detail {

void tell_doubts(std::span<const Line> lines, const Board& board, const BoardOptions& options,
                 std::string_view source);
void hint_at_plain_q(std::string_view text, const BoardBuilder& board, const BoardOptions& options,
                     std::string_view source);

}  // namespace boggle::detail
