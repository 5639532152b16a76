#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace boggle::detail {

// A bit for each cell of a grid, row by row. `Words` is a std::array of 64-bit words, or a
// std::vector for the largest grids. Sets that meet in an operation are of one grid.
template <class Words>
class CellSet {
 public:
  static constexpr int none = -1;

  CellSet() = default;
  // Empty, with room for `cells`.
  explicit CellSet(std::size_t cells) {
    if constexpr (requires { words_.resize(0); }) words_.resize((cells + 63) / 64);
  }

  bool has(int cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
  void add(int cell) { words_[word_of(cell)] |= bit_of(cell); }
  void remove(int cell) { words_[word_of(cell)] &= ~bit_of(cell); }
  void clear() { std::fill(words_.begin(), words_.end(), 0); }

  bool has_all(const CellSet& other) const {
    return std::equal(words_.begin(), words_.end(), other.words_.begin(),
                      [](std::uint64_t own, std::uint64_t its) { return (its & ~own) == 0; });
  }
  bool empty() const { return first() == none; }
  int count() const {
    int total = 0;
    for (const std::uint64_t word : words_) total += std::popcount(word);
    return total;
  }
  // The lowest cell, or `none`.
  int first() const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (words_[i] != 0) return static_cast<int>(64 * i) + std::countr_zero(words_[i]);
    }
    return none;
  }
  // Calls visit(cell) until it returns true, and says whether it did.
  template <class Visit>
  bool any(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
        if (visit(static_cast<int>(64 * i) + std::countr_zero(rest))) return true;
      }
    }
    return false;
  }

  CellSet& operator&=(const CellSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    return *this;
  }
  CellSet& operator|=(const CellSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend CellSet operator&(CellSet a, const CellSet& b) { return std::move(a &= b); }
  friend CellSet operator|(CellSet a, const CellSet& b) { return std::move(a |= b); }
  friend CellSet operator-(CellSet a, const CellSet& b) { return std::move(a -= b); }
  friend CellSet operator~(CellSet a) {
    for (std::uint64_t& word : a.words_) word = ~word;
    return a;
  }
  bool operator==(const CellSet&) const = default;

  // Adds the cells that are in both `from` and `movable`, with `by` added to each one's index.
  // Those that would leave the set are lost.
  void add_moved(const CellSet& from, const CellSet& movable, int by) {
    const std::size_t size = words_.size();
    const int bits = by & 63;
    if (size == 1) {
      const std::uint64_t word = from.words_[0] & movable.words_[0];
      words_[0] |= by >= 0 ? word << bits : word >> (-by & 63);
      return;
    }
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint64_t word = from.words_[i] & movable.words_[i];
      if (word == 0) continue;
      const std::size_t to = i + static_cast<std::size_t>(by >> 6);  // Wraps round if negative.
      if (to < size) words_[to] |= word << bits;
      if (to + 1 < size) words_[to + 1] |= word >> 1 >> (63 - bits);
    }
  }

  std::size_t word_count() const { return words_.size(); }

 private:
  std::size_t word_of(int cell) const {
    return words_.size() == 1 ? 0 : static_cast<std::size_t>(cell) / 64;
  }
  static std::uint64_t bit_of(int cell) { return std::uint64_t{1} << (cell & 63); }

  Words words_{};
};

// Calls visit(an empty set) with the quickest kind of set that has room for `cells`.
template <class Visit>
auto with_cell_set(std::size_t cells, Visit visit) {
  if (cells <= 64) return visit(CellSet<std::array<std::uint64_t, 1>>(cells));
  if (cells <= 256) return visit(CellSet<std::array<std::uint64_t, 4>>(cells));
  if (cells <= 1024) return visit(CellSet<std::array<std::uint64_t, 16>>(cells));
  return visit(CellSet<std::vector<std::uint64_t>>(cells));
}

}  // namespace boggle::detail
