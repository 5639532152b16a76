#pragma once

#include <set>
#include <string>
#include <vector>

#include "boggle/boggle.hpp"

// The definition of a right answer. It shares no code with the library's searches: it sees a
// board only through Board::tile, and words as folded UTF-8.
namespace naive {

bool is_path(const boggle::Board& board, const boggle::Rules& rules, const std::string& word,
             const std::vector<boggle::Cell>& path);

// Those of `words` that are long enough and on the board, by a path through `through` if given.
std::set<std::string> solve(const boggle::Board& board, const boggle::Rules& rules,
                            const std::vector<std::string>& words,
                            std::optional<boggle::Cell> through = {});

boggle::Score score(const boggle::Board& board, const boggle::Rules& rules,
                    const std::vector<std::string>& words);

}  // namespace naive
