#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "boggle/control.hpp"
#include "search/grid.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

enum class Outcome : std::uint8_t { absent, found, undecided };

// The search that hard boards get: one word at a time, on sets of cells.
class ExactSearch {
 public:
  // The grid's tiles must outlive the search. See Request for the other argument.
  static std::unique_ptr<ExactSearch> of(const Grid& grid, bool as_first_released = false);
  virtual ~ExactSearch() = default;

  // Every word that could be on the grid, and few others, in time linear in the trie.
  // Nothing if the control stops it.
  virtual std::optional<std::vector<WordId>> candidates(const Trie& trie, const Alphabet& alphabet,
                                                        const Control& control) const = 0;

  struct Query {
    std::u32string_view word;
    std::optional<Cell> through;
    // About this many choices are tried. With enough, the outcome is never `undecided`.
    std::int64_t effort;
    bool starts_there = false;  // At `through`.
  };
  virtual Outcome find(const Query& query, const Control& control, Path& path) = 0;

  // Whether `word` could be spelled if tiles might be used again. A tile may even follow itself,
  // as in a doubled letter, but only with the same face, and never as a wildcard.
  virtual Outcome find_with_reuse(std::u32string_view word, const Control& control) const = 0;
};

}  // namespace boggle::detail
