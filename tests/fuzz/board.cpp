#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  const auto board = boggle::Board::read(input, "board", {language, {}, require_printable});
  try {
    require(boggle::Board::parse(board.to_string(), {language}) == board);
  } catch (const boggle::Error&) {
    require(false);
  }
  require_printable(board.to_string());
  boggle::Solver(boggle::Dictionary::from_words({"aaa", "qua", "abab"}, language))
      .solve(board, {}, briefly());
}
