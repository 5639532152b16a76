#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/tile_reader.hpp"

namespace boggle::detail {

// Its faces, written as Board::tile gives them.
using Die = std::vector<std::string>;

// Throws Error past the limits of a set.
void check_dice_limits(std::size_t dice, std::size_t faces);

class DiceReader {
 public:
  explicit DiceReader(Language language) : tiles_(language), faces_(language) {}

  // A line is one die with its faces set apart, or dice that are each a run. Throws Error.
  std::vector<Die> read_line(std::string_view line);

 private:
  std::size_t read_run(std::string_view run, QuReading qu);
  Die die() const;

  TileReader tiles_;
  BoardBuilder faces_;
};

}  // namespace boggle::detail
