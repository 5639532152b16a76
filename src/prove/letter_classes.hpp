#pragma once

#include <map>

#include "words/word_set.hpp"

namespace boggle::detail {

// Letters in one class are alike in where they stand in words, which keeps a class's bound tight.
enum class LetterClass : std::uint8_t { vowel, common, rare };

// For each letter of the list.
std::map<char32_t, LetterClass> classify_letters(const Dictionary& dictionary);

}  // namespace boggle::detail
