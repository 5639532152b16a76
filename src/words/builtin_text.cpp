#include <array>

#include "text/strings.hpp"
#include "words/word_pile.hpp"
#include "words/word_set.hpp"

namespace boggle {

// Made by CMake from data/english: what each Vocabulary adds, a word to a line.
extern const std::array<const char*, 3> builtin_lists;

const WordSet& builtin_words() {
  static const WordSet words = [] {
    WordPile pile{Language()};
    std::uint8_t vocabulary = 0;
    for (std::string_view list : builtin_lists) {
      while (!list.empty()) pile.add(take_until(list, '\n'), vocabulary);
      ++vocabulary;
    }
    return WordSet::whole(std::move(pile).compile());
  }();
  return words;
}

}  // namespace boggle
