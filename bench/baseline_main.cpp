// The baseline as a program that prints what `boggle score` does.

#include <exception>
#include <fstream>
#include <iostream>

#include "baseline.hpp"

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: boggle_baseline WORD_LIST BOARDS\n";
    return 2;
  }
  try {
    std::ios::sync_with_stdio(false);
    bench::Baseline baseline(argv[1]);
    std::ifstream boards(argv[2]);
    for (std::string board; std::getline(boards, board);) {
      const auto [points, words] = baseline.score(board);
      std::cout << board << '\t' << points << '\t' << words << '\n';
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
