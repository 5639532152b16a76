#pragma once

#include <string>
#include <string_view>

namespace boggle::detail {

// Appends `bytes` in UTF-8. `code_page` is one of Windows' 1250 to 1256.
void append_from_code_page(std::string& text, std::string_view bytes, int code_page);

}  // namespace boggle::detail
