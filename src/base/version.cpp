#include "boggle/version.hpp"

namespace boggle {

std::string_view version() { return BOGGLE_VERSION; }

}  // namespace boggle
