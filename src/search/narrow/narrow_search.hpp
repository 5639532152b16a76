#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "boggle/control.hpp"
#include "search/frontier/kernels/kernel.hpp"
#include "search/narrow/kernels/narrow_chunk.hpp"
#include "search/narrow/word_counts.hpp"

namespace boggle::detail {

// The search by levels for the boards that are scored by the million: those of up to about 25
// plain tiles. Its states are half as wide, and it only counts words. docs/engine.md describes it.
class NarrowSearch {
 public:
  static constexpr std::size_t max_grids = 16;

  // `words` must outlive it, and have a DirectTrie that is not empty.
  NarrowSearch(const WordSet& words, Adjacency adjacency, NarrowKernel kernel);

  // Gathers the grids of the next search, as NarrowLayout does.
  void clear(Size size);
  bool add(const Board& board);
  bool is_full() const { return layout_.is_full(); }

  // Returns false if the budget of states, the room or the control ended the search.
  bool search(std::uint64_t budget, const Control& control);
  // Of the last search.
  std::uint64_t states() const { return states_; }

  // After a search: adds each grid's words of n letters to `by_length[grid][n]`, and to `counts`
  // unless that is null. Words below `shortest` may go uncounted. Returns the greatest n.
  std::size_t count_words(std::size_t shortest, std::uint32_t* const* by_length,
                          WordCounts* counts);

 private:
  // In a level, and among the hits. It bounds the memory.
  static constexpr std::size_t most_states = std::size_t{1} << 18;

  struct Level {
    void make_room(std::size_t more);
    NarrowStates begin() { return {heads.data(), free.data()}; }

    std::vector<Head> heads;
    std::vector<std::uint32_t> free;
    std::size_t size = 0;
  };

  bool advance_level(std::uint64_t budget);
  template <class IsNew>
  std::size_t count_runs(std::size_t shortest, std::uint32_t* const* by_length, IsNew is_new) const;

  NarrowKernel kernel_;
  NarrowLayout layout_;
  Level level_;
  Level next_;
  std::vector<Head> hits_;  // Level by level, each closed by a head with another top byte.
  std::vector<std::size_t> level_ends_;  // Of those, from a first 0 on.
  BigVector<std::uint16_t> found_by_;    // By entry: the stamp of the last grid that had the word.
  std::uint32_t stamps_ = 0;
  std::uint64_t states_ = 0;
};

}  // namespace boggle::detail
