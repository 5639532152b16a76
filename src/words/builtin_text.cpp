#include <array>

#include "text/strings.hpp"
#include "words/lexicon_builder.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// Made by CMake from data/english: what each Vocabulary adds, a word to a line.
extern const std::array<const char*, 3> builtin_lists;

const WordSet& builtin_words() {
  static const WordSet words = [] {
    LexiconBuilder builder{Language()};
    std::uint8_t vocabulary = 0;
    for (std::string_view list : builtin_lists) {
      while (!list.empty()) builder.add(take_until(list, '\n'), vocabulary);
      ++vocabulary;
    }
    return WordSet::whole(std::move(builder).compile());
  }();
  return words;
}

}  // namespace boggle::detail
