// The search that seeds are defined by, also on boards that few pinned seeds come across.

#include "make/generate/frozen/frozen_search.hpp"
#include "support/naive.hpp"
#include "support/random_game.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {
namespace {

Sightings sight(const Board& board, const Dictionary& dictionary, const Rules& rules,
                std::optional<Cell> through) {
  const WordSet& words = WordSet::of(dictionary);
  const Control control;
  FrozenSearch search(words.lexicon, Adjacency(rules), rules.min_length, control);
  Sightings sightings;
  through ? search.find_through(board, *through, words.trie, sightings)
          : search.find(board, words.trie, sightings);
  return sightings;
}

TEST(Frozen, FindsTheWordsOfTheNaiveSearch) {
  const Family family{.tiles = split("a b c a b c z . ? [ab] [a|bc] [ab-] [-c]"),
                      .letters = split("a b c"),
                      .most_side = 10,
                      .longest_word = 5};
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    RandomGame game(family, seed);
    const Board& board = game.boards[0];
    const Dictionary dictionary = game.dictionary();
    const auto through = seed % 2 == 0 ? std::optional(game.random_cell(board)) : std::nullopt;
    std::set<std::string> found;
    for (const WordId word : sight(board, dictionary, game.rules, through).words)
      found.emplace(WordSet::of(dictionary).lexicon.spelling(word));
    EXPECT_EQ(found, naive::solve(board, game.rules, game.words, through)) << seed;
  }
}

// The figures are those of the released search, and must never change.
TEST(Frozen, KeepsItsPathsTheirOrderAndItsStates) {
  struct Pin {
    std::string tiles;
    Size size;
    int word_length;
    int boards;
    std::uint64_t checksum;
  };
  for (const Pin& pin : std::vector<Pin>{
           {"a b c d e . ? [ab] [a|bc] [ab-] [-c]", {5, 7}, 6, 48, 0x800E'11DA'12B3'B5BF},
           {"a b c d [ab]", {12, 70}, 10, 12, 0x80AA'369F'9FCB'D19B},
           {"a a b c ?", {4, 4}, 15, 48, 0x3814'7C02'9E22'5D87},
           {"a b c ? ? ?", {33, 32}, 7, 12, 0x885F'B1C0'98A0'6C1A},
           {"a b c d e f g h i j k l", {130, 260}, 6, 4, 0xC5A6'7176'2CF7'1613},
           {"a b x x x x ? ? ?", {129, 140}, 9, 2, 0x5021'A042'7E51'D339}}) {
    Random random(1);
    const Strings tiles = split(pin.tiles);
    std::uint64_t checksum = 0;
    for (int round = 0; round < pin.boards; ++round) {
      std::string text;
      for (std::size_t i = 1; i <= area(pin.size); ++i)
        text += random.pick(tiles) + (cell_at(i, pin.size).column == 0 ? "/" : "");
      Strings words(30);
      for (std::string& word : words) {
        for (int i = pin.word_length - random.below(3); i > 0; --i)
          word += "aabbcd"[random.below(6)];
      }
      const Rules rules{.min_length = 1, .wrap = round % 2 == 1, .diagonals = round % 3 != 2};
      const auto through = round % 4 == 3 ? std::optional(Cell{2, 2}) : std::nullopt;
      const Sightings sightings =
          sight(Board::parse(text), Dictionary::from_words(words), rules, through);
      checksum = 31 * checksum + static_cast<std::uint64_t>(sightings.states);
      for (const Cell cell : sightings.cells)
        checksum = (through ? 1 : 31) * checksum + index_of(cell, pin.size);
    }
    EXPECT_EQ(checksum, pin.checksum) << pin.tiles;
  }
}

}  // namespace
}  // namespace boggle::detail
