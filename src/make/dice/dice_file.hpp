#pragma once

#include <istream>
#include <string_view>

#include "boggle/make.hpp"

namespace boggle::detail {

// Tells a file's dice from its comments. A # starts a comment but is also a blocker, so a line
// with one is judged by the file's other dice. Throws Error.
Dice read_dice_file(std::istream& input, std::string_view name, Language language,
                    const NoticeHandler& on_notice);
// As in a file of just that line.
Dice read_dice_line(std::string_view line, Language language);

}  // namespace boggle::detail
