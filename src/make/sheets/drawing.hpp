#pragma once

#include <string>
#include <string_view>

namespace boggle::detail {

// As text in HTML or SVG, and never markup.
std::string escaped(std::string_view text);

}  // namespace boggle::detail
