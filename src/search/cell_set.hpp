#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/grid.hpp"

namespace boggle {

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
  bool operator==(const CellSet&) const = default;

  // Adds the cells of `other`, each moved to a higher index.
  void add_raised(const CellSet& other, std::size_t by) {
    const std::size_t skip = words_.size() == 1 ? 0 : by / 64;
    const std::size_t bits = by % 64;
    words_[skip] |= other.words_[0] << bits;
    for (std::size_t i = 1; i + skip < words_.size(); ++i) {
      words_[i + skip] |= other.words_[i] << bits | other.words_[i - 1] >> 1 >> (63 - bits);
    }
  }
  void add_lowered(const CellSet& other, std::size_t by) {
    const std::size_t skip = words_.size() == 1 ? 0 : by / 64;
    const std::size_t bits = by % 64;
    for (std::size_t i = skip; i + 1 < words_.size(); ++i) {
      words_[i - skip] |= other.words_[i] >> bits | other.words_[i + 1] << 1 << (63 - bits);
    }
    words_[words_.size() - 1 - skip] |= other.words_.back() >> bits;
  }

  std::size_t word_count() const { return words_.size(); }
  std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words_)
      mixed = std::rotl((mixed ^ word) * 0x9E37'79B9'7F4A'7C15, 29);
    return mixed;
  }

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
  }

  const Set& nothing() const { return nothing_; }
  Set only(int cell) const {
    Set set = nothing_;
    set.add(cell);
    return set;
  }

  // The cells of `among` that touch some cell of `cells` other than themselves.
  Set touching(const Set& cells, const Set& among) const {
    const auto width = static_cast<std::size_t>(grid_.size.columns);
    Set result = nothing_;
    result.add_raised(cells - right_edge_, 1);
    result.add_lowered(cells - left_edge_, 1);
    if (grid_.wraps_columns && width > 1) {
      result.add_raised(cells & left_edge_, width - 1);
      result.add_lowered(cells & right_edge_, width - 1);
    }
    if (grid_.size.rows > 1) {
      const Set strip = grid_.diagonals ? cells | result : cells;
      result.add_raised(strip, width);
      result.add_lowered(strip, width);
      if (grid_.wraps_rows) {
        result.add_raised(strip, area(grid_.size) - width);
        result.add_lowered(strip, area(grid_.size) - width);
      }
    }
    result &= among;
    return result;
  }

 private:
  Grid grid_;
  Set nothing_;
  Set left_edge_;
  Set right_edge_;
};

}  // namespace boggle
