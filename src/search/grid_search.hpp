#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "boggle/control.hpp"
#include "search/frontier.hpp"
#include "words/word_set.hpp"

namespace boggle {

struct Find {
  WordId word;
  Path path;  // May be empty, unless paths were asked for.
};

// In no particular order.
struct Findings {
  std::vector<Find> found;
  std::vector<WordId> undecided;
};

// Choices that users never make. Tests force each way, to compare them.
struct Tuning {
  Kernel kernel = default_kernel().advance;
  // States a grid. By default, about what the exact search would cost.
  std::optional<std::uint64_t> budget{};
  int window_side = 128;
  std::size_t short_list_words_a_grid = 16;
};

struct Request {
  const Lexicon& lexicon;
  const Trie& trie;
  const Control& control;
  bool paths = false;
  std::optional<Cell> through{};
};

// Solves one grid: by the frontier while that stays within its budget, and else exactly.
class GridSearch {
 public:
  explicit GridSearch(const Tuning& tuning) : budget_(tuning.budget), frontier_(tuning.kernel) {}

  // Passes over the words that `known` marks, if it is not empty.
  Findings search(const Grid& grid, const Request& request, const std::vector<bool>& known = {});

  // The frontier alone. Returns whether it finished.
  bool sweep(std::span<const Grid> grids, const Request& request);
  const Frontier& frontier() const { return frontier_; }

 private:
  std::optional<std::uint64_t> budget_;
  Frontier frontier_;
};

}  // namespace boggle
