#pragma once

#include <string_view>
#include <vector>

#include "search/request.hpp"

// Takes many words through the exact search. Easy ones go first, so that a deadline costs only
// the hard ones.
namespace boggle::detail {

// Adds each of `words` that is on the grid to the findings, or to their undecided ones.
void decide_words(const Grid& grid, std::vector<WordId> words, const Request& request,
                  Findings& findings);

// A glance at the cell's surroundings, which rules out most of a large grid's words.
bool may_pass_through(const Grid& grid, Cell cell, std::u32string_view word);

}  // namespace boggle::detail
