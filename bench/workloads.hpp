#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "boggle/boggle.hpp"

// Seeded inputs, as text with a board to a line.
namespace bench {

// Of real dice if the size has some, or else of the dictionary's letters.
std::string rolled_boards(const boggle::Dictionary& dictionary, int side, std::size_t count);
// Each tile is drawn from `letters`.
std::string drawn_boards(const std::string& letters, int side, std::size_t count);
// The best 4x4 board for ENABLE2K, with two random changes or swaps.
std::string dense_boards(std::size_t count);
// Dice faces, with that share of them replaced by wildcards, but at least one.
std::string wildcard_board(int side, int percent, boggle::detail::Random& random);
// The boards, each with a bonus of every kind on random tiles.
std::string with_bonuses(const std::string& boards);
// 200 of the words, and grids of side 2 to 8 with the letters of all of them.
std::string contest_input(const std::vector<std::string>& words, std::size_t grids);

std::string faces_of_modern_dice();
inline const std::string a_to_z = "abcdefghijklmnopqrstuvwxyz";

}  // namespace bench
