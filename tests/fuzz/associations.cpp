#include "fuzz.hpp"

// Random bytes would seldom be as long as their counts say, so the counts are made to suit them.
void fuzz(std::istream& input, boggle::Language /*language*/) {
  std::string body(2 * 35 + 3 * 4, '\0');
  input.read(body.data(), std::ssize(body));
  std::istringstream file(std::string("boggle associations 1\n\0\2\0\0\0\4\0\0\0", 31) + body);
  boggle::Solver solver(boggle::Dictionary::from_words({"ab", "ba", "abab"}),
                        boggle::Rules::named("strands"));
  const boggle::CoverOptions options{.associations = boggle::Associations::read(file, "file")};
  require(find_covers(solver, boggle::Board::parse("ab/ab"), options).best.size() == 1);
}
