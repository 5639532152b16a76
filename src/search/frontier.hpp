#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "big_vector.hpp"
#include "boggle/control.hpp"
#include "search/kernel.hpp"
#include "search/maze.hpp"

namespace boggle {

// The fast search: every path that spells a prefix, a chunk of paths at a time. The work can be
// exponential, so it runs on a budget.
class Frontier {
 public:
  static constexpr std::size_t max_grids = 16;

  explicit Frontier(Kernel kernel) : kernel_(kernel) {}

  // `grids` are up to `max_grids` small ones, or one of any size. Returns false if the budget of
  // states or the control ended the search.
  bool search(const Trie& trie, const Alphabet& alphabet, std::span<const Grid> grids,
              std::uint64_t budget, const Control& control);

  // Where the last search ended words, once for each word and grid. See Maze::vouches_for.
  std::span<const Spot> hits() const { return {hits_.data(), hit_count_}; }
  const Maze& maze() const { return maze_; }
  // Over all searches.
  std::uint64_t states() const { return states_; }

 private:
  // A state that no kernel made takes several times as long.
  std::uint64_t cost() const { return states_ + 8 * extra_states_; }
  void push_starts(std::span<const Spot> starts);
  void push_extra_states();
  void make_room(std::size_t states);
  void advance();
  void keep_new_hits(const Spot* end);

  Kernel kernel_;
  Maze maze_;
  // A stack of states. Taking the newest first bounds it by the length of the longest word.
  std::vector<Spot> spots_;
  std::vector<Slots> free_;
  std::size_t size_ = 0;
  std::vector<Spot> hits_;
  std::size_t hit_count_ = 0;
  BigVector<std::uint16_t> found_in_;  // By node, a bit for each grid. Zero between searches.
  std::uint64_t states_ = 0;
  std::uint64_t extra_states_ = 0;
};

}  // namespace boggle
