#pragma once

#include <string_view>

#include "words/word_set.hpp"

// The English list of data/english.
namespace boggle::detail {

// The newest edition, with a Vocabulary in each entry. A build that can run the baker has its
// tables in the binary. Any other compiles the text on first use.
const WordSet& builtin_words();
// Its common words, which puzzles use so often that they are baked too.
const Trie& builtin_common_trie();
// Any edition, compiled on first use. Throws Error if there is no such one.
const WordSet& builtin_words(int edition);

const WordSet& rude_words();

// Made by CMake from the files of the same names.
// NOLINTBEGIN(modernize-avoid-c-arrays)
namespace builtin_text {
extern const char common[];
extern const char standard[];
extern const char all[];
extern const char rude[];
extern const char edition_1[];
}  // namespace builtin_text
// NOLINTEND(modernize-avoid-c-arrays)

}  // namespace boggle::detail
