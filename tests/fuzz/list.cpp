#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  const auto dictionary = boggle::DictionaryBuilder({language, false, require_printable})
                              .add(input, "list", list_options_from(input))
                              .build();
  const auto board = boggle::Board::parse("a?q/?[ab]?", {language});
  for (const boggle::Word& word : boggle::Solver(dictionary).solve(board, {}, briefly()).words) {
    require_printable(word.text);
    require(dictionary.contains(word.text));
  }
}
