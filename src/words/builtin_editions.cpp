#include "text/strings.hpp"
#include "words/builtin.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {
namespace {

// `changes` is in order. Each line is the initial of a word's vocabulary, or "-", and the word.
WordSet newest_edition_with(std::string_view changes) {
  const Lexicon& newest = builtin_words().lexicon;
  LexiconBuilder builder{Language()};
  WordId next = 0;
  const auto keep_those_before = [&](std::string_view word) {
    for (; next < newest.entries.size() && newest.spellings(next) < word; ++next) {
      builder.add_word(newest.spellings(next), newest.entries[next].vocabulary);
    }
  };
  while (!changes.empty()) {
    const std::string_view line = take_until(changes, '\n');
    const std::string_view word = line.substr(1);
    keep_those_before(word);
    if (next < newest.entries.size() && newest.spellings(next) == word) ++next;
    if (line[0] == '-') continue;
    builder.add_word(word, static_cast<std::uint8_t>(std::string_view("CSA").find(line[0])));
  }
  keep_those_before("~");
  return std::move(builder).compile();
}

}  // namespace

const WordSet& builtin_words(int edition) {
  if (edition == Dictionary::newest_edition) return builtin_words();
  if (edition != 1) {
    throw Error(say::no_such_edition(edition, Dictionary::newest_edition));
  }
  static const WordSet first = newest_edition_with(builtin_text::edition_1);
  return first;
}

const WordSet& rude_words() {
  static const WordSet words = [] {
    LexiconBuilder builder{Language()};
    for (std::string_view list = builtin_text::rude; !list.empty();)
      builder.add_word(take_until(list, '\n'));
    return std::move(builder).compile();
  }();
  return words;
}

}  // namespace boggle::detail
