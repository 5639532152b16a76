#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/big_vector.hpp"
#include "search/frontier/kernels/kernel.hpp"
#include "search/frontier/layout.hpp"
#include "search/request.hpp"

namespace boggle::detail {

// The frontier for scoring: several small grids at once, and all their paths of one tile, then of
// two, and so on. Kernels keep the order of states, so each level is sorted by grid. That gives
// each word's grid and length for nothing.
class LevelSearch {
 public:
  static constexpr std::size_t max_grids = 16;

  explicit LevelSearch(Kernel kernel) : kernel_(kernel) {}

  // Returns false if the budget of states, the room or the control ended the search.
  bool search(std::span<const Grid> grids, const Request& request, std::uint64_t budget);
  // Of the last search.
  std::uint64_t states() const { return states_; }

  // After a search, each grid is asked about once, in rising order, and all in the same way.

  // Adds to `by_length[n]` its words of n letters, for n from `shortest` on.
  void count_words(std::size_t grid, std::size_t shortest, std::uint32_t* by_length);
  // The same for all, and returns their nodes.
  std::span<const NodeId> list_words(std::size_t grid, std::uint32_t* by_length);
  // Calls visit(node, cells) for each path of each word, with bit 8 * row + column for each of its
  // cells. It needs Request::every_path.
  template <class Visit>
  void for_each_path(std::size_t grid, Visit visit);

 private:
  // In a level, and among the hits. It bounds the memory.
  static constexpr std::size_t most_states = std::size_t{1} << 18;
  static constexpr Spot end_of_level = {~Place{0}, Trie::dead_end};

  void advance(States states, std::size_t count, bool every_path);
  void merge_extra_states();
  std::uint16_t next_question();
  // Counts as count_words does, and calls on_hit(node, 1 if its word is new, or else 0).
  template <bool IsPlain, class OnHit>
  void read_hits(std::size_t grid, std::size_t shortest, std::uint32_t* by_length, OnHit on_hit);

  Kernel kernel_;
  Layout layout_;
  const Trie* trie_ = nullptr;
  StateList level_;
  StateList next_;
  StateList hits_;                     // Level by level, each closed by `end_of_level`.
  std::vector<std::size_t> unread_;    // By level: the first hit that no question has reached.
  BigVector<std::uint16_t> found_by_;  // By node: the last question that had the word.
  std::uint16_t question_ = 0;
  std::vector<NodeId> words_;
  std::uint64_t states_ = 0;
};

template <class Visit>
void LevelSearch::for_each_path(std::size_t grid, Visit visit) {
  const States hits = hits_.begin();
  for (std::size_t& unread : unread_) {
    std::size_t i = unread;
    while (hits.spots[i].place < 64 * grid) ++i;
    for (; hits.spots[i].place < 64 * (grid + 1); ++i) {
      const auto [place, node] = hits.spots[i];
      visit(node, seen_after(0 - place, ~hits.free[i] | 1));
    }
    unread = i;
  }
}

}  // namespace boggle::detail
