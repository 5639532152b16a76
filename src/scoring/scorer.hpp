#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scoring/best_path.hpp"
#include "scoring/path_tally.hpp"
#include "scoring/prices.hpp"
#include "search/search.hpp"

namespace boggle::detail {

struct PricedWords {
  std::vector<PricedWord> found;  // Ascending.
  std::vector<WordId> undecided;
};

// A dictionary under some rules: it has the search find the words, and prices those that count.
// Like a search, it serves one thread.
class Scorer {
 public:
  // Throws Error if the rules make no sense.
  Scorer(Dictionary dictionary, Rules rules, const Tuning& tuning = {});

  const Dictionary& dictionary() const { return dictionary_; }
  const WordSet& words() const { return *words_; }
  const Rules& rules() const { return prices_.rules(); }
  const Prices& prices() const { return prices_; }
  const Search& search() const { return search_; }

  // For all the words, with their paths.
  Request request(const Control& control) const { return request(words().trie, control); }
  Request request(const Trie& trie, const Control& control) const {
    return {.lexicon = words().lexicon, .trie = trie, .control = control, .paths = true};
  }
  // Throws Error if the board does not suit the dictionary or the rules.
  void check(const Board& board) const;
  // Only words that count, each with some path. Throws as `check` does.
  Findings find(const Board& board, const Request& request);
  // The same, with their points.
  PricedWords solve(const Board& board, const Request& request);

  // Returns the undecided words of the first board that has any. Unless `counts` is null,
  // it gains each word of each finished board, and perhaps some that are too short to count.
  std::vector<WordId> score(std::span<const Board> boards, const Control& control,
                            std::span<Score> scores, WordCounts* counts = nullptr);
  Score score(const Board& board, const Control& control);
  // Of the words that counted on the board that was last scored alone.
  int longest_word() const;

 private:
  // Up to Search::batch_size of the boards that `score` was given, and where their results go.
  struct Batch {
    std::span<const Board> boards;
    const Control& control;
    Score* scores;
    WordCounts* counts;
    std::vector<WordId>& undecided;
  };

  void score_by_length(const Batch& batch);
  void score_by_path(const Batch& batch);
  void price_best_paths(const Board& board, const Request& request, PricedWords& words);

  Dictionary dictionary_;
  const WordSet* words_ = &WordSet::of(dictionary_);
  Prices prices_;
  Search search_;
  PathTally path_tally_;
  int longest_by_path_ = 0;
};

}  // namespace boggle::detail
