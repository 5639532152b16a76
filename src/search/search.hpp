#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "search/frontier/frontier.hpp"
#include "search/frontier/levels.hpp"
#include "search/narrow/narrow_search.hpp"
#include "search/paths/hints.hpp"
#include "search/request.hpp"
#include "search/short_list/short_list.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// About the least that the lazy and exact searches would cost, in the frontier's states.
std::uint64_t cost_of_other_searches(std::uint64_t trie_nodes, std::uint64_t cells);

// Choices that users never make. Tests force each search, to compare them.
struct Tuning {
  Kernel kernel = default_kernel().advance;
  NarrowKernel narrow_kernel = default_kernel().advance_narrow;
  // The states that the frontier may take before those take over.
  std::uint64_t (*budget)(std::uint64_t trie_nodes, std::uint64_t cells) = cost_of_other_searches;
  int window_side = 128;
  std::size_t short_list_words_a_grid = 16;
  // The lazy search also takes the frontier's unsure hits, if there are more than this.
  std::size_t lazy_words = 200;
  // The lazy search leaves a word to the exact one if a prefix has more paths than this.
  std::size_t lazy_paths = 3000;
  // Scales the steps that listing paths may take, before a way that lists none takes over.
  std::uint64_t listing_patience = 100;
  // The narrow search needs a trie of its own. It starts once the frontier has taken this many
  // states for each node, which is about as long as making that trie takes.
  std::uint64_t states_before_narrow = 3;
};

// The work so far, in measures that no clock disturbs.
struct Usage {
  std::uint64_t states = 0;  // The frontier's.
  // The grids that each search has settled.
  std::uint64_t frontier = 0;
  std::uint64_t levels = 0;
  std::uint64_t narrow = 0;
  std::uint64_t lazy = 0;
  std::uint64_t exact = 0;
  std::uint64_t short_list = 0;
  std::uint64_t windows = 0;

  Usage& operator+=(const Usage& other);
};

// Finds words and paths, and knows nothing of points. It is the one place that chooses among the
// searches in the folders beside it. docs/engine.md describes them.
class Search {
 public:
  // Small boards are best given this many at a time.
  static constexpr std::size_t batch_size = ShortListSearch::max_grids;

  // `words` must outlive the search.
  Search(const WordSet& words, Adjacency adjacency, const Tuning& tuning = {});

  Adjacency adjacency() const { return adjacency_; }
  const Usage& usage() const { return usage_; }

  // The request's trie is over the lexicon of `words`.
  Findings find(const Board& board, const Request& request);

  // For all the paths of words that are known to be on the board.
  Hints hints(const Board& board, const Request& request) const {
    return {Grid::whole(board, adjacency_), request, tuning_.listing_patience};
  }

  // An `on_word` that spares the search from listing them.
  struct OnlyCount {
    int shortest = 1;  // Shorter words may go uncounted.
    // Unless it is null, it gains the words of each board that has none undecided.
    WordCounts* counts = nullptr;
  };
  // Calls on_word(board index, word) for each word, and on_undecided(board index, words)
  // first if a board was left with some. Up to `batch_size` boards.
  template <class OnWord, class OnUndecided>
  void for_each_word(std::span<const Board> boards, const Control& control, OnWord on_word,
                     OnUndecided on_undecided);

  // After that: for each length, the words that a board has of it. It has none past the end.
  std::span<const std::uint32_t> words_by_length(std::size_t board) const {
    return {&by_length_[board * lengths_], lengths_in_use_};
  }

  // Calls take(board index, levels, grid index) for each board whose paths are few enough to list,
  // and otherwise(board index) for the rest and for those that it refuses. Up to `batch_size`.
  template <class Take, class Otherwise>
  void list_every_path(std::span<const Board> boards, const Control& control, Take take,
                       Otherwise otherwise);

 private:
  Findings find_through(const Board& board, Cell cell, const Request& request);
  Findings find_in_windows(const Board& board, const Request& request);
  Findings find_on_grid(const Grid& grid, const Request& request);
  void decide(const Grid& grid, const Request& request, Findings& findings);
  bool run_levels(std::span<const Grid> grids, const Request& request);
  // Searches `grids_` and calls take(board index, grid index in `levels_`) for each. Returns a bit
  // for each board that had too many paths, or that it refused.
  template <class Take>
  std::uint64_t by_levels(const Request& request, Take take);
  // Likewise, but its finds are the hits of `short_list_`.
  std::uint64_t by_short_list();
  // Counts the words of the boards that suit the narrow search, and returns a bit for each.
  std::uint64_t by_narrow(std::span<const Board> boards, const OnlyCount& wanted,
                          const Control& control);
  bool start_narrow();
  // Of the boards that are not `done`, sets `grids_` to the small ones and `grid_boards_` to their
  // indices, and returns a bit for each other.
  std::uint64_t gather_small(std::span<const Board> boards, std::uint64_t done = 0);
  bool suits_short_list(std::size_t grids) const;

  const WordSet* words_;
  Adjacency adjacency_;
  Tuning tuning_;
  Usage usage_;
  Frontier frontier_;
  LevelSearch levels_;
  std::optional<NarrowSearch> narrow_;
  std::optional<ShortListSearch> short_list_;
  std::vector<Grid> grids_;
  std::vector<std::size_t> grid_boards_;
  std::size_t lengths_;
  std::size_t lengths_in_use_ = 0;
  std::vector<std::uint32_t> by_length_;
};

template <class Take>
std::uint64_t Search::by_levels(const Request& request, Take take) {
  std::uint64_t left = 0;
  for (std::size_t first = 0; first < grids_.size(); first += LevelSearch::max_grids) {
    const std::size_t count = std::min(LevelSearch::max_grids, grids_.size() - first);
    const bool finished = run_levels({&grids_[first], count}, request);
    for (std::size_t grid = 0; grid < count; ++grid) {
      const std::size_t board = grid_boards_[first + grid];
      if (!finished || !take(board, grid)) left |= std::uint64_t{1} << board;
    }
  }
  return left;
}

template <class Take, class Otherwise>
void Search::list_every_path(std::span<const Board> boards, const Control& control, Take take,
                             Otherwise otherwise) {
  const Request request{
      .lexicon = words_->lexicon, .trie = words_->trie, .control = control, .every_path = true};
  std::uint64_t left = gather_small(boards);
  left |= by_levels(
      request, [&](std::size_t board, std::size_t grid) { return take(board, levels_, grid); });
  for (; left != 0; left &= left - 1) otherwise(static_cast<std::size_t>(std::countr_zero(left)));
}

template <class OnWord, class OnUndecided>
void Search::for_each_word(std::span<const Board> boards, const Control& control, OnWord on_word,
                           OnUndecided on_undecided) {
  constexpr bool only_counts = std::is_same_v<OnWord, OnlyCount>;
  const Request request{words_->lexicon, words_->trie, control};
  const auto tell = [&](std::size_t board, WordId word) {
    if constexpr (!only_counts) {
      on_word(board, word);
    } else if (on_word.counts != nullptr) {
      on_word.counts->add(word);
    }
  };
  const auto count = [&](std::size_t board, WordId word) {
    ++by_length_[board * lengths_ + static_cast<std::size_t>(request.lexicon.length(word))];
  };
  by_length_.assign(boards.size() * lengths_, 0);
  lengths_in_use_ = 0;
  std::uint64_t done = 0;
  if constexpr (only_counts) done = by_narrow(boards, on_word, control);
  if (std::cmp_equal(std::popcount(done), boards.size())) return;

  lengths_in_use_ = lengths_;
  std::uint64_t left = gather_small(boards, done);
  if (suits_short_list(grids_.size())) {
    left |= by_short_list();
    for (const auto [grid, word] : short_list_->hits()) {
      if ((left >> grid_boards_[grid] & 1) != 0) continue;
      count(grid_boards_[grid], word);
      tell(grid_boards_[grid], word);
    }
  } else {
    const WordId* const word_at = request.trie.word_at.data();
    left |= by_levels(request, [&](std::size_t board, std::size_t grid) {
      std::uint32_t* const by_length = &by_length_[board * lengths_];
      if constexpr (only_counts) {
        if (on_word.counts == nullptr) {
          levels_.count_words(grid, static_cast<std::size_t>(on_word.shortest), by_length);
          return true;
        }
      }
      for (const NodeId node : levels_.list_words(grid, by_length)) tell(board, word_at[node]);
      return true;
    });
  }

  for (; left != 0; left &= left - 1) {
    const auto board = static_cast<std::size_t>(std::countr_zero(left));
    Findings findings = find(boards[board], request);
    if constexpr (only_counts) {
      std::erase_if(findings.undecided,
                    [&](WordId word) { return request.lexicon.length(word) < on_word.shortest; });
    }
    if (!findings.undecided.empty()) on_undecided(board, findings.undecided);
    for (const Find& find : findings.found) {
      count(board, find.word);
      if (!only_counts || findings.undecided.empty()) tell(board, find.word);
    }
  }
}

}  // namespace boggle::detail
