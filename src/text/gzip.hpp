#pragma once

#include <memory>
#include <streambuf>
#include <string>
#include <string_view>

namespace boggle::detail {

// The unpacked bytes of a gzip file: of `start`, which has been read already, and then of `rest`.
// Reading throws Error, which calls the file `name`, if it is damaged or cut off.
std::unique_ptr<std::streambuf> unpacking(std::string start, std::streambuf& rest,
                                          std::string_view name);

}  // namespace boggle::detail
