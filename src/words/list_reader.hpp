#pragma once

#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/error.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {

// Adds a word list's playable entries to `builder`, and tells of the others in one notice.
// Throws Error if there are none, or too many.
void read_word_list(std::istream& input, std::string_view name, bool keep_names,
                    const NoticeHandler& on_notice, LexiconBuilder& builder);

// Removes the next entry from a line of a list, and returns it without its quotes or the space
// around it. It is empty for an empty column or a comment.
std::string_view take_entry(std::string_view& line);

}  // namespace boggle::detail
