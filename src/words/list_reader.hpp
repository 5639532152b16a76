#pragma once

#include <istream>
#include <string_view>

#include "boggle/error.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {

// Adds a word list's playable entries to `builder`, whatever its kind. It tells what it assumed,
// and of the entries that it skipped.
// Throws Error if there are none, or too many.
void read_word_list(std::istream& input, std::string_view name, bool keep_names,
                    const NoticeHandler& on_notice, LexiconBuilder& builder);

// The same for entries that are already apart, of which none need be playable.
void add_entries(const std::vector<std::string>& entries, std::string_view name,
                 const NoticeHandler& on_notice, LexiconBuilder& builder);

}  // namespace boggle::detail
