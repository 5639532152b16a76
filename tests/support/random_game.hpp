#pragma once

#include "base/random.hpp"
#include "search/grid.hpp"
#include "support/helpers.hpp"
#include "text/utf8.hpp"

// Seeded boards, words and rules for the comparisons with the naive search.
namespace boggle::detail {

struct Family {
  Strings tiles;
  Strings letters;
  int most_side = 5;
  int longest_word = 7;
  bool odd_rules = true;
  int rounds = 40;
  bool suits_short_list = false;
  Strings marks{};  // Such as ":dw". Each tile but a hole gets one, if there are any.
};

inline Strings letters_from(char32_t first, char32_t count) {
  Strings letters(count);
  for (char32_t i = 0; i < count; ++i) append_utf8(letters[i], first + i);
  return letters;
}

class RandomGame {
 public:
  RandomGame(const Family& family, std::uint64_t seed) : family_(family), random_(seed) {
    rules.min_length = 1 + random_.below(3);
    rules.wrap = family.odd_rules && random_.below(3) == 0;
    rules.diagonals = !family.odd_rules || random_.below(3) != 0;
    for (int i = 0; i < 3; ++i)
      boards.push_back(
          random_board({1 + random_.below(family.most_side), 1 + random_.below(family.most_side)}));
    words = family.letters;
    for (int i = 0; i < 20; ++i) {
      words.push_back(random_word());
      words.push_back(random_walk(random_.pick(boards)));
    }
  }

  Dictionary dictionary() const { return Dictionary::from_words(words, Language::named("none")); }
  Cell random_cell(const Board& board) {
    return cell_at(random_.below(area(board.size())), board.size());
  }

  Board random_board(Size size) {
    std::string text;
    for (std::size_t i = 1; i <= area(size); ++i) {
      text += random_tile() + (cell_at(i, size).column == 0 ? "/" : "");
    }
    return Board::parse(text, {.language = Language::named("none")});
  }

  Rules rules;
  std::vector<Board> boards;
  Strings words;

 private:
  std::string random_tile() {
    const std::string& tile = random_.pick(family_.tiles);
    if (family_.marks.empty() || tile == ".") return tile;
    const std::string face = tile[0] == '[' ? tile.substr(1, tile.size() - 2) : tile;
    const std::string& mark = random_.pick(family_.marks);
    return mark.empty() ? tile : "[" + face + mark + "]";
  }

  std::string random_word() {
    std::string word;
    for (int i = random_.below(family_.longest_word); i >= 0; --i)
      word += random_.pick(family_.letters);
    return word;
  }

  // It may cross itself or an edge, which makes for near misses.
  std::string random_walk(const Board& board) {
    std::string word;
    const Size size = board.size();
    Cell cell = random_cell(board);
    Cell step = random_.pick(directions);
    for (int i = random_.below(family_.longest_word); i >= 0; --i) {
      std::string tile = board.tile(cell);
      std::erase(tile, '-');
      word += tile == "?" || tile == "." ? random_.pick(family_.letters)
                                         : tile.substr(0, tile.find('|'));
      if (random_.below(3) == 0) step = random_.pick(directions);
      cell = {(cell.row + step.row + size.rows) % size.rows,
              (cell.column + step.column + size.columns) % size.columns};
    }
    return word;
  }

  const Family& family_;
  Random random_;
};

}  // namespace boggle::detail
