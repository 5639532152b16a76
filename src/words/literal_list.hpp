#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "text/normalizer.hpp"

namespace boggle::detail {

// Finds which strings of JSON or the like are the words, and calls add(entry, line) for each.
// Returns which it took, in words. Throws Error, with no source, if that is in doubt.
Message read_literal_list(std::string_view text, Normalizer& normalizer,
                          const std::function<void(std::string_view, std::size_t)>& add);

}  // namespace boggle::detail
