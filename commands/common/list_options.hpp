#pragma once

#include "common/fields.hpp"

namespace boggle::commands {

// What a file of words is. Each part of a request that reads one has these fields, and on a command
// line they are one option for all.
inline void declare_list_options(Fields& fields, ListOptions& options) {
  fields
      .add("column", types::text, options.column,
           "The column of a table that has the words: its heading, or its number")
      .form = {"Column", "NAME|N"};
  fields.choice("list-format", {"plain", "table", "json", "definitions", "hunspell"},
                options.format, "The kind of a file of words, where that is in doubt");
}

}  // namespace boggle::commands
