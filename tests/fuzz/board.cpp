#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  const std::string text(std::istreambuf_iterator<char>(input), {});
  const auto rules = boggle::Rules::named(text.size() % 2 == 0 ? "classic" : "wordament");
  boggle::BoardOptions options = rules.board_options(language);
  options.on_notice = require_printable;
  std::istringstream file(text);
  const auto board = boggle::Board::read(file, "board", options);
  try {
    require(boggle::Board::parse(board.to_string(), options) == board);
  } catch (const boggle::Error&) {
    require(false);
  }
  require_printable(board.to_string());
  boggle::Solver solver(boggle::Dictionary::from_words({"aaa", "qua", "abab"}, language), rules);
  solver.solve(board, {.all_paths = true, .tiles = true}, briefly());
  solver.score(board, briefly());
}
