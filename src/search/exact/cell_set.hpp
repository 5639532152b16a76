#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/grid.hpp"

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

// Finds the neighbours of a whole set of cells at once, by shifts.
template <class Set>
class Neighbourhood {
 public:
  explicit Neighbourhood(const Grid& grid)
      : grid_(grid), nothing_(area(grid.size)), left_edge_(nothing_), right_edge_(nothing_) {
    for (int row = 0; row < grid.size.rows; ++row) {
      left_edge_.add(row * grid.size.columns);
      right_edge_.add((row + 1) * grid.size.columns - 1);
    }
    has_left_ = ~left_edge_;
    has_right_ = ~right_edge_;
  }

  const Set& nothing() const { return nothing_; }
  Set only(int cell) const {
    Set set = nothing_;
    set.add(cell);
    return set;
  }

  // The cells of `among` that touch some cell of `cells` other than themselves.
  Set touching(const Set& cells, const Set& among) const {
    Set result = nothing_;
    add_beside(result, cells, 1);
    add_beside(result, cells, -1);
    const Set strip = grid_.diagonals ? cells | result : cells;
    add_below(result, strip, 1);
    add_below(result, strip, -1);
    result &= among;
    return result;
  }

  // Those that touch two. On a wrapped grid that is two cells wide, one may count twice.
  Set touching_two(const Set& cells, const Set& among) const {
    Set right = nothing_;
    Set left = nothing_;
    add_beside(right, cells, 1);
    add_beside(left, cells, -1);
    Set once = left | right;
    Set twice = left & right;
    const Set strip_once = grid_.diagonals ? once | cells : cells;
    const Set strip_twice = grid_.diagonals ? twice | (once & cells) : nothing_;
    for (const int way : {1, -1}) {
      Set more = nothing_;
      add_below(more, strip_once, way);
      add_below(twice, strip_twice, way);
      twice |= once & more;
      once |= more;
    }
    return twice & among;
  }

 private:
  // Each adds `cells` moved by one, or with a `way` of -1, by one in the other direction.
  void add_beside(Set& result, const Set& cells, int way) const {
    const int columns = grid_.size.columns;
    result.add_moved(cells, way > 0 ? has_right_ : has_left_, way);
    if (grid_.wraps_columns && columns > 1)
      result.add_moved(cells, way > 0 ? right_edge_ : left_edge_, way * (1 - columns));
  }
  void add_below(Set& result, const Set& cells, int way) const {
    const auto [rows, columns] = grid_.size;
    if (rows == 1) return;
    result.add_moved(cells, cells, way * columns);
    if (grid_.wraps_rows) result.add_moved(cells, cells, way * (1 - rows) * columns);
  }

  Grid grid_;
  Set nothing_;
  Set left_edge_;
  Set right_edge_;
  Set has_left_;
  Set has_right_;
};

}  // namespace boggle::detail
