#pragma once

#include <map>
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

using Route = std::vector<std::pair<int, int>>;  // A path that can be a key.
Route route_of(const std::vector<boggle::Cell>& path);

// Every path of the word, with its points.
std::map<Route, boggle::Points> paths(const boggle::Board& board, const boggle::Rules& rules,
                                      const std::string& word,
                                      std::optional<boggle::Cell> through = {});

boggle::Score score(const boggle::Board& board, const boggle::Rules& rules,
                    const std::vector<std::string>& words);

}  // namespace naive
