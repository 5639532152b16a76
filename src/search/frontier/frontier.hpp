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

// Every path that spells a prefix on one grid of any size, a chunk of paths at a time. The work can
// be exponential, so it runs on a budget.
class Frontier {
 public:
  static constexpr std::size_t chunk_size = 256;

  explicit Frontier(Kernel kernel) : kernel_(kernel) {}

  // Returns false if the budget of states or the control ended the search.
  bool search(const Grid& grid, const Request& request, std::uint64_t budget);

  // After a search: adds the hits that are sure to `findings`, and returns the rest, with all the
  // other words if it was cut short.
  std::vector<WordId> confirm_hits(const Grid& grid, const Request& request,
                                   Findings& findings) const;
  // Of the last search.
  std::uint64_t states() const { return states_; }

 private:
  // A state that no kernel made takes several times as long.
  std::uint64_t cost() const { return states_ + 8 * extra_states_; }
  // Where the last search ended words, once for each. On a small grid, each is sure.
  std::span<const Spot> hits() const { return {hits_.data(), hit_count_}; }
  void push_extra_states();
  void advance();
  void keep_new_hits(const Spot* end);

  Kernel kernel_;
  Layout layout_;
  StateList stack_;  // Taking the newest first bounds it by the length of the longest word.
  StateList chunk_;
  std::vector<Spot> hits_;
  std::size_t hit_count_ = 0;
  BigVector<std::uint8_t> is_found_;  // By node. Set only for the hits.
  std::uint64_t states_ = 0;
  std::uint64_t extra_states_ = 0;
};

}  // namespace boggle::detail
