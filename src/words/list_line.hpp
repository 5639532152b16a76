#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// Takes apart one line of a word list, or of a player's words.
namespace boggle::detail {

// Removes the next entry from a line, and returns it without its quotes or the space around it.
// It is empty for an empty column or a comment.
std::string_view take_entry(std::string_view& line);
// Removes and returns the text up to the next space. It is empty only at the end.
std::string_view take_token(std::string_view& text);

bool is_number(std::string_view text);
// Frequency lists set their numeric column off with a space: "the 5123", or "5123 the".
std::string_view without_numbers(std::string_view entry);
// Lists flag their words, as in "oath%" and "hat!".
std::string_view without_marks(std::string_view entry);

// If the line is a table's heading, such as "rank,word,meaning": the column of the words.
std::optional<std::size_t> column_of_words(std::string_view line);

}  // namespace boggle::detail
