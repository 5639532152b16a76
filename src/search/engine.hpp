#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "boggle/solver.hpp"
#include "search/grid_search.hpp"
#include "search/short_list.hpp"

namespace boggle {

// The one place that chooses how a board is searched: in a batch, whole, or in windows.
class Engine {
 public:
  // Small boards are best given this many at a time.
  static constexpr std::size_t batch_size = ShortListSearch::max_grids;

  // Throws Error if the rules make no sense.
  Engine(Dictionary dictionary, Rules rules, const Tuning& tuning = {});

  const Dictionary& dictionary() const { return dictionary_; }
  const WordSet& words() const { return *words_; }
  const Rules& rules() const { return rules_; }
  // The frontier's states so far: a measure of work that no clock disturbs.
  std::uint64_t states() const { return search_.frontier().states() + survey_states_; }

  // Those words of `trie` that are on the board and long enough. It is over the same lexicon.
  Findings find(const Trie& trie, const Board& board, const SolveOptions& options,
                const Control& control);
  Findings find(const Board& board, const SolveOptions& options, const Control& control) {
    return find(words_->trie, board, options, control);
  }

  // Calls on_word(board index, word, length) for each word, perhaps too short to count, and
  // on_undecided(board index, words) if a board was left with some. Up to `batch_size` boards.
  template <class OnWord, class OnUndecided>
  void for_each_word(std::span<const Board> boards, const Control& control, OnWord on_word,
                     OnUndecided on_undecided);

  // Returns the undecided words of the first board that has any.
  std::vector<WordId> score(std::span<const Board> boards, const Control& control,
                            std::span<Score> scores);

 private:
  // Sets `grids_` to those of the small boards and `grid_boards_` to their indices, and returns a
  // bit for each other board.
  std::uint64_t gather_small(std::span<const Board> boards);
  bool suits_short_list() const;
  Findings find_through(const Board& board, const Request& request);
  void check_language(const Board& board) const;

  Dictionary dictionary_;
  const WordSet* words_;
  Rules rules_;
  Tuning tuning_;
  std::array<Points, Dictionary::max_word_length + 1> points_{};  // By length.
  std::vector<std::uint32_t> tally_;
  GridSearch search_;
  std::optional<ShortListSearch> short_list_;
  std::vector<Grid> grids_;
  std::vector<std::size_t> grid_boards_;
  std::uint64_t survey_states_ = 0;
};

template <class OnWord, class OnUndecided>
void Engine::for_each_word(std::span<const Board> boards, const Control& control, OnWord on_word,
                           OnUndecided on_undecided) {
  const Lexicon& lexicon = words_->lexicon;
  const Trie& trie = words_->trie;
  const auto report = [&](std::size_t board, WordId word) {
    on_word(board, word, static_cast<std::uint8_t>(lexicon.length(word)));
  };
  std::uint64_t left = gather_small(boards);
  const auto leave = [&](std::size_t grid) { left |= std::uint64_t{1} << grid_boards_[grid]; };

  if (suits_short_list()) {
    if (!short_list_) short_list_.emplace(*words_);
    const std::uint64_t unsettled = short_list_->search(grids_);
    for (const auto [grid, word] : short_list_->hits()) {
      if ((unsettled >> grid & 1) == 0) report(grid_boards_[grid], word);
    }
    for (auto rest = unsettled; rest != 0; rest &= rest - 1) {
      leave(static_cast<std::size_t>(std::countr_zero(rest)));
    }
  } else {
    for (std::size_t first = 0; first < grids_.size(); first += Frontier::max_grids) {
      const std::size_t count = std::min(Frontier::max_grids, grids_.size() - first);
      if (!search_.sweep({&grids_[first], count}, {lexicon, trie, control})) {
        for (std::size_t i = 0; i < count; ++i) leave(first + i);
        continue;
      }
      const std::size_t* const board_of = &grid_boards_[first];
      const WordId* const word_at = trie.word_at.data();
      const std::uint8_t* const length_at = trie.length_at.data();
#pragma GCC unroll 4
      for (const Spot hit : search_.frontier().hits()) {
        on_word(board_of[hit.place / 64], word_at[hit.node], length_at[hit.node]);
      }
    }
  }

  for (; left != 0; left &= left - 1) {
    const auto board = static_cast<std::size_t>(std::countr_zero(left));
    const Findings findings = find(boards[board], {.paths = false}, control);
    for (const Find& find : findings.found) report(board, find.word);
    if (!findings.undecided.empty()) on_undecided(board, findings.undecided);
  }
}

struct Solver::State {
  Engine engine;
};

}  // namespace boggle
