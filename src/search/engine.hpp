#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "boggle/solver.hpp"
#include "search/grid_search.hpp"

namespace boggle {

// The one place that chooses how a board is searched: in a batch, whole, or in windows.
class Engine {
 public:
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

  // Returns the undecided words of the first board that has any.
  std::vector<WordId> score(std::span<const Board> boards, const Control& control,
                            std::span<Score> scores);

  // Calls on_word(board index, word, length) for each word, perhaps too short to count, and
  // on_undecided(board index, words) if a board was left with some.
  template <class OnWord, class OnUndecided>
  void for_each_word(std::span<const Board> boards, const Control& control, OnWord on_word,
                     OnUndecided on_undecided) {
    const WordId* const word_at = words_->trie.word_at.data();
    const std::uint8_t* const length_at = words_->trie.length_at.data();
    for (std::size_t first = 0; first < boards.size();) {
      const auto [count, swept] = sweep_batch(boards.subspan(first), control);
      if (swept) {
        for (const Spot hit : search_.frontier().hits()) {
          on_word(first + hit.place / 64, word_at[hit.node], length_at[hit.node]);
        }
      }
      for (std::size_t i = first; !swept && i < first + count; ++i) {
        const Findings findings = find(boards[i], {.paths = false}, control);
        for (const Find& find : findings.found) {
          on_word(i, find.word, static_cast<std::uint8_t>(words_->lexicon.length(find.word)));
        }
        if (!findings.undecided.empty()) on_undecided(i, findings.undecided);
      }
      first += count;
    }
  }

 private:
  struct Batch {
    std::size_t count;
    bool swept;  // If not, its boards must be solved one by one.
  };
  Batch sweep_batch(std::span<const Board> boards, const Control& control);
  Findings find_through(const Board& board, const Request& request);
  void check_language(const Board& board) const;

  Dictionary dictionary_;
  const WordSet* words_;
  Rules rules_;
  Tuning tuning_;
  std::array<Score, Dictionary::max_word_length + 1> worth_;  // Of one word, by length.
  GridSearch search_;
  std::uint64_t survey_states_ = 0;
};

struct Solver::State {
  Engine engine;
};

}  // namespace boggle
