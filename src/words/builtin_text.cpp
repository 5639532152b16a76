#include <array>

#include "text/strings.hpp"
#include "words/builtin.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {

const WordSet& builtin_words() {
  static const WordSet words = [] {
    LexiconBuilder builder{Language()};
    std::uint8_t vocabulary = 0;
    for (std::string_view list : std::array<std::string_view, 3>{
             builtin_text::common, builtin_text::standard, builtin_text::all}) {
      while (!list.empty()) builder.add_word(take_until(list, '\n'), vocabulary);
      ++vocabulary;
    }
    return std::move(builder).compile();
  }();
  return words;
}

const Trie& builtin_common_trie() {
  const Lexicon& lexicon = builtin_words().lexicon;
  static const Trie trie = builtin_words().trie.keeping(
      lexicon, [&](WordId word) { return lexicon.entries[word].is_within(Vocabulary::common); });
  return trie;
}

}  // namespace boggle::detail
