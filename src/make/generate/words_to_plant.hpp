#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/board_builder.hpp"
#include "boggle/dictionary.hpp"

namespace boggle::detail {

struct WordToPlant {
  std::string text;
  std::u32string letters;
};

// Throws Error if one is no word.
std::vector<WordToPlant> words_to_plant(const std::vector<std::string>& words, Language language);

// Of some indices into `words`. Those that tie stay in their order.
void put_longest_first(std::vector<std::size_t>& indices, std::span<const WordToPlant> words);
Dictionary dictionary_of(std::span<const WordToPlant> words, Language language);
// Where no dice are rolled. They are as on the board of `builder`.
std::vector<Tile> tiles_of(const WordToPlant& word, BoardBuilder& builder);

}  // namespace boggle::detail
