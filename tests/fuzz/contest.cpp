#include "fuzz.hpp"

void fuzz(std::istream& input, boggle::Language /*language*/) {
  std::ostringstream output;
  boggle::solve_contest(input, output, {.control = briefly(), .on_notice = require_printable});
  require(output.str().empty() || output.str().ends_with("-\n"));
}
