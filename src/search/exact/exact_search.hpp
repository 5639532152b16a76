#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "boggle/control.hpp"
#include "search/grid.hpp"

namespace boggle::detail {

enum class Outcome : std::uint8_t { absent, found, undecided };

// A count of choices that may still be tried.
struct Effort {
  std::int64_t left;
  const Control& control;
  std::size_t since_check = 0;

  // `cost` is a rough time, which spaces the looks at the clock.
  bool spend(std::size_t cost) {
    since_check += cost;
    if (since_check > 512) {
      since_check = 0;
      if (control.stopped()) left = 0;
    }
    return --left >= 0;
  }
};

// The search that hard boards get: one word at a time, on sets of cells.
class ExactSearch {
 public:
  // The grid's tiles must outlive the search.
  static std::unique_ptr<ExactSearch> of(const Grid& grid);
  virtual ~ExactSearch() = default;

  struct Query {
    std::u32string_view word;
    std::optional<Cell> through;
    // About this many choices are tried. With enough, the outcome is never `undecided`.
    std::int64_t effort;
    bool starts_there = false;  // At `through`.
  };
  virtual Outcome find(const Query& query, const Control& control, Path& path) = 0;

  // Adds `times` to the count of each cell where some path of the word starts, and of each that
  // some path uses. A cell gets `glance` steps of plain backtracking first. Returns false, having
  // counted nothing, if the control stops it.
  virtual bool count_tiles(std::u32string_view word, std::size_t times, std::int64_t glance,
                           const Control& control, std::span<std::size_t> starts,
                           std::span<std::size_t> uses) = 0;

  // Whether `word` could be spelled if tiles might be used again. A tile may even follow itself,
  // as in a doubled letter, but only with the same face, and never as a wildcard.
  virtual Outcome find_with_reuse(std::u32string_view word, const Control& control) const = 0;
};

}  // namespace boggle::detail
