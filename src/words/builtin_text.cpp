#include <array>
#include <string>

#include "text/strings.hpp"
#include "words/builtin.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {
namespace {

// A line is a whole word, or else is as cmake/front_code.awk wrote it.
void follow_with(std::string_view line, std::string& word) {
  const bool is_coded = line[0] <= '9';
  word.resize(is_coded ? static_cast<std::size_t>(line[0] - '0') : 0);
  word += line.substr(is_coded ? 1 : 0);
}

}  // namespace

const WordSet& builtin_words() {
  static const WordSet words = [] {
    LexiconBuilder builder{Language()};
    std::uint8_t vocabulary = 0;
    for (std::string_view list : std::array<std::string_view, 3>{
             builtin_text::common, builtin_text::standard, builtin_text::all}) {
      for (std::string word; !list.empty(); builder.add_word(word, vocabulary))
        follow_with(take_until(list, '\n'), word);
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
