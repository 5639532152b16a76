#pragma once

#include <string>
#include <vector>

#include "boggle/solver.hpp"
#include "search/engine.hpp"

namespace boggle {

Word describe(Find find, const Engine& engine);
Solution describe(Findings findings, const Engine& engine);

// As the list spells them, in the order of their letters.
std::vector<std::string> spellings_of(std::vector<WordId> words, const Lexicon& lexicon);

}  // namespace boggle
