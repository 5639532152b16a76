#pragma once

#include "text/value.hpp"
#include "words/columns.hpp"

namespace boggle::detail {

// Finds the words in JSON or the like, and calls `add` for each. Returns a notice of which it took.
// Throws Error, with no place, if that is in doubt.
Message read_json_list(const Value::List& literals, WordSense& sense, const ListOptions* options,
                       const EntryHandler& add);

}  // namespace boggle::detail
