#pragma once

#include <string_view>

#include "words/word_set.hpp"

// The English list of data/english.
namespace boggle::detail {

// The newest edition, with a Vocabulary in each entry. A native build bakes its tables into the
// binary. A cross build cannot run the baker, so it compiles the text on first use.
const WordSet& builtin_words();
// Its common words, which puzzles use so often that they are baked too.
const Trie& builtin_common_trie();
// Any edition, compiled on first use. Throws Error if there is no such one.
const WordSet& builtin_words(int edition);

const WordSet& rude_words();

// Made by CMake from the files of the same names.
namespace builtin_text {
extern const char* const common;
extern const char* const standard;
extern const char* const all;
extern const char* const rude;
extern const char* const edition_1;
}  // namespace builtin_text

}  // namespace boggle::detail
