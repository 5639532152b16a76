#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/big_vector.hpp"
#include "boggle/control.hpp"
#include "search/frontier/kernels/kernel.hpp"
#include "search/frontier/layout.hpp"
#include "search/request.hpp"

namespace boggle::detail {

// The fast search: every path that spells a prefix, a chunk of paths at a time. The work can be
// exponential, so it runs on a budget.
class Frontier {
 public:
  static constexpr std::size_t max_grids = 16;

  explicit Frontier(Kernel kernel) : kernel_(kernel) {}

  // `grids` are up to `max_grids` small ones, or one of any size. Returns false if the budget of
  // states or the control ended the search.
  bool search(std::span<const Grid> grids, const Request& request, std::uint64_t budget);

  // Where the last search ended words, once for each word and grid. On a small grid, each is sure.
  std::span<const Spot> hits() const { return {hits_.data(), hit_count_}; }
  // Under Request::every_path: the slots that each hit left free, its own among them.
  const Slots* hit_free() const { return hit_free_.data(); }
  // After a search of one grid: adds the hits that are sure to `findings`, and returns the rest.
  std::vector<WordId> confirm_hits(const Grid& grid, const Request& request,
                                   Findings& findings) const;
  // Of the last search.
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
  Layout layout_;
  // A stack of states. Taking the newest first bounds it by the length of the longest word.
  std::vector<Spot> spots_;
  std::vector<Slots> free_;
  std::size_t size_ = 0;
  std::vector<Spot> hits_;
  std::vector<Slots> hit_free_;
  bool every_path_ = false;
  std::size_t hit_count_ = 0;
  static_assert(max_grids <= 16);
  BigVector<std::uint16_t> found_in_;  // By node, a bit for each grid. Set only for the hits.
  std::uint64_t states_ = 0;
  std::uint64_t extra_states_ = 0;
};

}  // namespace boggle::detail
