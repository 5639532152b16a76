#pragma once

#include <ostream>
#include <string_view>

#include "text/catalogue.hpp"

namespace boggle::detail {

inline void write_and_flush(std::ostream& output, std::string_view text) {
  if (!output.write(text.data(), std::ssize(text)).flush())
    throw Error(say::cannot_write_results());
}

}  // namespace boggle::detail
