#pragma once

#include <cstdint>
#include <optional>

#include "make/generate/frozen/sweep.hpp"
#include "make/generate/frozen/trial.hpp"

namespace boggle::detail {

// The search that seeds are defined by. Any search would find the same words, but a seed's boards
// also depend on the path that each word gets, on the order of the words, and on the number of
// states. So nothing in this folder may change what it gives, and it takes from src/search only
// what has one right answer: neighbours, windows, sets of cells, and what logic rules out.
class FrozenSearch {
 public:
  // For words of at least `shortest` letters. `lexicon` and `control` must outlive it.
  FrozenSearch(const Lexicon& lexicon, Adjacency adjacency, int shortest, const Control& control)
      : lexicon_(lexicon), adjacency_(adjacency), shortest_(shortest), control_(control) {}

  const Lexicon& lexicon() const { return lexicon_; }

  // Each adds the words of `trie` that are on the board, or some of them if the control stops it.
  void find(const Board& board, const Trie& trie, Sightings& sightings);
  // Only by paths that use the cell. The order of these words is not fixed.
  void find_through(const Board& board, Cell cell, const Trie& trie, Sightings& sightings);

 private:
  void find_in_windows(const Board& board, Trie trie, Sightings& sightings);
  void find_on_grid(const Trial& trial);

  const Lexicon& lexicon_;
  Adjacency adjacency_;
  int shortest_;
  const Control& control_;
  Sweep sweep_;
};

}  // namespace boggle::detail
