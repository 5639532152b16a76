#pragma once

#include "boggle/boggle.hpp"
#include "text/catalogue.hpp"
#include "text/value.hpp"

namespace boggle::commands {

namespace say = detail::say;
// A request or a part of one, as any front end gives it.
using detail::Value;

}  // namespace boggle::commands
