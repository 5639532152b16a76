#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "boggle/definitions.hpp"

namespace boggle::detail {

// The word's first sense, with blanks for the words in it that would give the answer away.
std::optional<std::string> clue_for(std::string_view word, const Definitions& definitions);

}  // namespace boggle::detail
