#pragma once

#include <vector>

#include "prove/term_store.hpp"
#include "prove/word_patterns.hpp"

namespace boggle::detail {

// Adds the terms of a class to the store, nearly all of them only once. Throws OutOfRoom.
void list_terms(const BoardSpace& space, const WordPatterns& words, const BoardClass& boards,
                const ClassLayout& layout, TermStore& store, Watch& watch);

// For each cell, about how many of the class's short words have a path through it.
std::vector<double> count_uses(const BoardSpace& space, const WordPatterns& words,
                               const BoardClass& boards);

}  // namespace boggle::detail
