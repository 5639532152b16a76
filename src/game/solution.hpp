#pragma once

#include <string>
#include <vector>

#include "boggle/solver.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

Solution describe(Findings findings, const Scorer& scorer);

// As the list spells them, in the order of their letters.
std::vector<std::string> spellings_of(std::vector<WordId> words, const Lexicon& lexicon);

}  // namespace boggle::detail
