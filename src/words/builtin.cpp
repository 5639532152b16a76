#include "words/builtin.hpp"

#include "text/strings.hpp"
#include "words/lexicon_builder.hpp"

namespace boggle::detail {

std::shared_ptr<const Pack> builtin_pack(bool is_newest) {
  if (is_newest) {
    static const auto newest = std::make_shared<const Pack>(builtin_bytes::en_3(), "builtin");
    return newest;
  }
  static const auto first = std::make_shared<const Pack>(builtin_bytes::en_1(), "builtin:1");
  return first;
}

const WordSet& english_rude_words() {
  static const WordSet words = words_in_lines(builtin_bytes::rude(), Language());
  return words;
}

WordSet words_in_lines(std::string_view lines, Language language) {
  LexiconBuilder builder(language);
  while (!lines.empty()) builder.add_word(trimmed(take_until(lines, '\n')));
  return std::move(builder).compile();
}

}  // namespace boggle::detail
