#include "workloads.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace bench {
namespace {

std::string grid(const std::string& letters, int side, char row_end,
                 boggle::detail::Random& random) {
  std::string text;
  for (int i = 1; i <= side * side; ++i) {
    text += random.pick(letters);
    if (i % side == 0) text += i == side * side ? '\n' : row_end;
  }
  return text;
}

}  // namespace

std::string rolled_boards(const boggle::Dictionary& dictionary, int side, std::size_t count) {
  std::string text;
  boggle::generate(dictionary, {}, {.seed = 1, .count = count, .size = boggle::Size{side, side}},
                   [&](const boggle::Board& board) { text += board.to_string() + '\n'; });
  return text;
}

std::string drawn_boards(const std::string& letters, int side, std::size_t count) {
  boggle::detail::Random random(1);
  std::string text;
  while (count-- > 0) text += grid(letters, side, '/', random);
  return text;
}

std::string dense_boards(std::size_t count) {
  boggle::detail::Random random(1);
  std::string text;
  while (count-- > 0) {
    std::string board = "pers/latg/sine/ters\n";
    const auto any_tile = [&]() -> char& {
      const std::size_t index = random.below(std::size_t{16});
      return board[index + index / 4];
    };
    for (int change = 0; change < 2; ++change) {
      char& tile = any_tile();
      if (random.below(2) == 0) {
        tile = random.pick(a_to_z);
      } else {
        std::swap(tile, any_tile());
      }
    }
    text += board;
  }
  return text;
}

std::string wildcard_board(int side, int percent, boggle::detail::Random& random) {
  std::string board = grid(faces_of_modern_dice(), side, '/', random);
  for (int left = std::max(1, (side * side * percent + 50) / 100); left > 0;) {
    char& tile = board[random.below(board.size())];
    if (tile < 'a') continue;
    tile = '?';
    --left;
  }
  return board;
}

std::string with_bonuses(const std::string& boards) {
  boggle::detail::Random random(1);
  std::string text;
  std::istringstream lines(boards);
  for (std::string line; std::getline(lines, line); text += '\n') {
    std::vector<std::string> bonuses(line.size());
    for (const char* const bonus : {"dl", "tl", "dw", "tw"}) {
      std::size_t at = 0;
      do {
        at = random.below(line.size());
      } while (line[at] == '/' || !bonuses[at].empty());
      bonuses[at] = bonus;
    }
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string tile = line[i] == 'q' ? "qu" : line.substr(i, 1);
      text += !bonuses[i].empty() ? "[" + tile + ":" + bonuses[i] + "]"
              : tile == "qu"      ? "[qu]"
                                  : tile;
    }
  }
  return text;
}

std::string contest_input(const std::vector<std::string>& words, std::size_t grids) {
  boggle::detail::Random random(1);
  std::string letters;
  for (const std::string& word : words) letters += word;
  std::string text = "200\n";
  const std::size_t stretch = words.size() / 200;
  for (std::size_t i = 0; i < 200; ++i)
    text += words.at(i * stretch + random.below(stretch)) + '\n';
  while (grids-- > 0) {
    const int side = 2 + random.below(7);
    text += std::to_string(side) + '\n';
    text += grid(letters, side, '\n', random);
  }
  return text + "0\n";
}

std::string faces_of_modern_dice() {
  std::string letters;
  for (const auto& die : boggle::Dice::named("modern").faces) {
    for (const std::string& face : die) letters += face[0];
  }
  return letters;
}

}  // namespace bench
