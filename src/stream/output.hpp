#pragma once

#include <ostream>
#include <string_view>

#include "boggle/error.hpp"

namespace boggle::detail {

inline void write_and_flush(std::ostream& output, std::string_view text) {
  if (!output.write(text.data(), std::ssize(text)).flush()) throw Error("cannot write the results");
}

}  // namespace boggle::detail
