#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace boggle::detail {

// With one end of a path fixed, all that matters of it to the other end.
template <class Set>
struct Remainder {
  Set usable;
  std::int64_t end;  // The last fixed cell and its position, as one number.
};

// `open` is the first position that is not fixed, from the start if `forward` or else from the end.
template <class Set>
Remainder<Set> remainder_at(const std::vector<Set>& sets, std::size_t open, bool forward) {
  const std::int64_t cell = sets[forward ? open - 1 : open + 1].first();
  const auto position = static_cast<std::int64_t>(open);
  Remainder<Set> remainder{sets[open], 1024 * cell + (forward ? position : -1 - position)};
  for (std::size_t i = forward ? open : 0; i < (forward ? sets.size() : open); ++i)
    remainder.usable |= sets[i];
  return remainder;
}

// Remainders that no path can complete.
template <class Set>
class Refutations {
 public:
  void clear() {
    by_end_.clear();
    count_ = 0;
  }

  void add(Remainder<Set> remainder) {
    if (count_ * (remainder.usable.word_count() + 6) > most_words) clear();
    ++count_;
    by_end_[remainder.end].push_back(std::move(remainder.usable));
  }

  // What failed with some cells fails with fewer.
  bool has(const Remainder<Set>& remainder) const {
    const auto known = by_end_.find(remainder.end);
    if (known == by_end_.end()) return false;
    return std::any_of(known->second.rbegin(), known->second.rend(),
                       [&](const Set& usable) { return usable.has_all(remainder.usable); });
  }

 private:
  static constexpr std::size_t most_words = std::size_t{8} << 20;

  std::unordered_map<std::int64_t, std::vector<Set>> by_end_;
  std::size_t count_ = 0;
};

}  // namespace boggle::detail
