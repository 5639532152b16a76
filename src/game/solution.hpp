#pragma once

#include <string>
#include <vector>

#include "boggle/solver.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

// All that Solver::solve gives, for the words of `trie`. `spare_paths` is as in a Request.
Solution solve(Scorer& scorer, const Trie& trie, const Board& board, const SolveOptions& options,
               const Control& control, std::vector<Path>* spare_paths = nullptr);
Solution describe(PricedWords words, const Lexicon& lexicon);

// As the list spells them, in the order of their letters.
std::vector<std::string> spellings_of(std::vector<WordId> words, const Lexicon& lexicon);

}  // namespace boggle::detail
