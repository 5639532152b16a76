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
  int cell;
  int position;  // Negative if it is the far end that is fixed.
};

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
    by_end_[end_of(remainder)].push_back(std::move(remainder.usable));
  }

  // What failed with some cells fails with fewer, but that is used only if `or_more` is set.
  bool has(const Remainder<Set>& remainder, bool or_more) const {
    const auto known = by_end_.find(end_of(remainder));
    if (known == by_end_.end()) return false;
    return std::any_of(known->second.rbegin(), known->second.rend(), [&](const Set& usable) {
      return or_more ? usable.has_all(remainder.usable) : usable == remainder.usable;
    });
  }

 private:
  static constexpr std::size_t most_words = std::size_t{8} << 20;

  static std::int64_t end_of(const Remainder<Set>& remainder) {
    return std::int64_t{remainder.cell} * 1024 + remainder.position;
  }

  std::unordered_map<std::int64_t, std::vector<Set>> by_end_;
  std::size_t count_ = 0;
};

}  // namespace boggle::detail
