#include <boggle/boggle.hpp>
#include <iostream>

int main() {
  try {
    boggle::Solver solver(boggle::Dictionary::builtin(boggle::Vocabulary::common));
    const boggle::Solution solution = solver.solve(boggle::Board::parse("qi/te"));
    for (const boggle::Word& word : solution.words) {
      std::cout << word.text << ": " << word.points << '\n';
    }
  } catch (const boggle::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
