#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  const auto dice = boggle::Dice::read(input, "dice", language, require_printable);
  const boggle::Order order{.size = boggle::Size{1, static_cast<int>(dice.faces.size())},
                            .dice = dice};
  boggle::generate(
      boggle::Dictionary::from_words({"a"}, language), {}, order,
      [](const boggle::Board& board) { require_printable(board.to_string()); }, briefly());
}
