#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "search/exact/exact_search.hpp"
#include "search/paths/hints.hpp"
#include "search/paths/word_graph.hpp"

namespace boggle::detail {

// Finds a word's tiles without listing its paths. It takes only paths that could show a new cell.
// If that is slow, each cell that is still in doubt is a question for the exact search.
class TileFinder {
 public:
  TileFinder(const Grid& grid, const Control& control, std::uint64_t patience);

  // Counts the word so many times. Returns false, having counted nothing, if the control stops it.
  bool count(std::u32string_view word, std::size_t times, TileCounts& counts);

 private:
  // What is known of a cell.
  static constexpr std::uint8_t uses = 1;
  static constexpr std::uint8_t starts = 2;
  static constexpr std::uint8_t asked = 4;
  static constexpr std::uint8_t on_path = 8;

  std::uint8_t& known_of(std::uint32_t vertex) {
    return known_[graph_.vertices()[vertex].step.cell];
  }
  bool find_starts(std::u32string_view word);
  bool find_uses(std::u32string_view word, std::span<const std::uint32_t> steps);
  bool finish_from(std::uint32_t vertex);
  void seek_new_cells(std::uint32_t vertex);
  void review(std::uint32_t vertex);
  bool ask(std::u32string_view word, std::uint32_t cell, bool as_start);

  WordGraph graph_;
  const Control& control_;
  std::int64_t patience_;
  std::int64_t steps_left_ = 0;
  std::vector<std::uint8_t> known_;      // By cell. Clear between words.
  std::vector<std::uint8_t> promising_;  // By vertex: it may lead to a cell that no path has used.
  std::unique_ptr<ExactSearch> exact_;
  Path path_;
};

}  // namespace boggle::detail
