#pragma once

#include <string>

namespace boggle::cli {

// What --version prints. `invoked_as` is the program's first argument.
std::string version_text(const std::string& invoked_as);

}  // namespace boggle::cli
