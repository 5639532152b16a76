#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "boggle/control.hpp"
#include "search/grid.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

// All that a seed's boards can learn from the frozen search.
struct Sightings {
  // If not, `cells` has every cell of the paths, but not every path.
  bool has_every_path = true;
  std::vector<WordId> words{};
  Path cells{};               // A path for each word, end to end.
  std::size_t last_path = 0;  // Where the last word's begins.
  std::int64_t states = 0;    // That the sweeps took.

  void add(WordId word, const Path& path) {
    words.push_back(word);
    last_path = cells.size();
    cells.insert(cells.end(), path.begin(), path.end());
  }
};

// The frozen search's work on one grid.
struct Trial {
  const Grid& grid;
  const Lexicon& lexicon;
  const Trie& trie;
  const Control& control;
  Sightings& sightings;
  std::optional<Cell> through{};
  const std::vector<bool>* known = nullptr;  // By word: those to pass over.
};

// Adds those of `words` that are on the grid to the sightings, one at a time and easy ones first.
void try_words(const Trial& trial, std::vector<WordId> words);
// The same for all that a sweep has left when it gave up. The grid's corners go first.
void try_remaining_words(const Trial& trial, std::vector<WordId> words);

}  // namespace boggle::detail
