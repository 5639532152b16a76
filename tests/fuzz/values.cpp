#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  boggle::Rules rules;
  rules.add_values(boggle::read_letter_values(input, "values", language, require_printable));
  boggle::Solver(boggle::Dictionary::from_words({"aab", "qua"}, language), rules)
      .solve(boggle::Board::parse("[a:tw]a/b[qu]", rules.board_options(language)));
}
