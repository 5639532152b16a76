#pragma once

#include <memory>
#include <string>

#include "words/pack/pack.hpp"

// The English list of data/english.
namespace boggle::detail {

// The words of the newest edition as tables in the binary, or null in a build that cannot run the
// baker. Puzzles use the common words so often that they are baked too.
const WordSet* baked_words();
const Trie* baked_common_trie();

// Of the newest edition, or else of the first. It is read on first use.
std::shared_ptr<const Pack> builtin_pack(bool is_newest);
const WordSet& english_rude_words();
// Throws Error if a line is no word.
WordSet words_in_lines(std::string_view lines, Language language);

// The files of these names. CMake puts them in the binary, but WebAssembly's host has the packs.
namespace builtin_bytes {
std::string en_1();
std::string en_3();
std::string rude();
}  // namespace builtin_bytes

}  // namespace boggle::detail
