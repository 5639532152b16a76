// For a build that cannot run the baker.

#include "words/builtin.hpp"

namespace boggle::detail {

const WordSet* baked_words() { return nullptr; }

const Trie* baked_common_trie() { return nullptr; }

}  // namespace boggle::detail
