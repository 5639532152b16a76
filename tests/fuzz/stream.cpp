#include <algorithm>

#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language language) {
  std::ostringstream output;
  boggle::score_stream(input, output, boggle::Dictionary::from_words({"aaa", "qua"}, language), {},
                       {}, {.control = briefly(), .on_notice = require_printable});
  const std::string text = output.str();
  require(std::count(text.begin(), text.end(), '\t') ==
          2 * std::count(text.begin(), text.end(), '\n'));
  std::istringstream lines(text);
  for (std::string part; std::getline(lines, part);) {
    std::replace(part.begin(), part.end(), '\t', ' ');
    require(std::none_of(part.begin(), part.end(), [](char c) { return c >= 0 && c < ' '; }));
  }
}
