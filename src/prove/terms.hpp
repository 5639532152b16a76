#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "prove/class_layout.hpp"
#include "prove/word_patterns.hpp"

namespace boggle::detail {

// A word, and the faces that one of its paths needs in the free cells. A board scores at most the
// weight of the distinct terms that it meets.
struct Term {
  std::uint64_t key;
  std::uint32_t word;
  std::uint16_t weight;
  std::uint16_t slot;  // For the sort to use.
};

// By a word's length.
using Weights = std::array<std::uint16_t, Dictionary::max_word_length + 1>;

// Writes the terms of a class, some more than once, and returns their number. Throws OutOfRoom.
std::size_t list_terms(const BoardSpace& space, const WordPatterns& words, const BoardClass& boards,
                       const ClassLayout& layout, const Weights& weights, std::span<Term> room,
                       Watch& watch);

// For each cell, about how many of the class's short words have a path through it.
std::vector<double> count_uses(const BoardSpace& space, const WordPatterns& words,
                               const BoardClass& boards);

}  // namespace boggle::detail
