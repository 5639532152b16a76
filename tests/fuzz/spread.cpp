#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  const boggle::Order order{
      .spread = boggle::read_words_to_plant(input, "words", language, require_printable,
                                            list_options_from(input)),
      .few_boards = true};
  boggle::Solver solver(boggle::Dictionary::from_words({"aab", "qua"}, language));
  std::vector<boggle::Puzzle> puzzles;
  boggle::generate_puzzles(
      solver.dictionary(), {}, order,
      [&](const boggle::Puzzle& puzzle) { puzzles.push_back(puzzle); }, briefly());
  require(boggle::make_sheets(solver, puzzles).html.find("<script") == std::string::npos);
}
