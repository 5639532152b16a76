#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scoring/prices.hpp"
#include "search/search.hpp"

namespace boggle::detail {

// A dictionary under some rules: it has the search find the words, and prices those that count.
// Like a search, it serves one thread.
class Scorer {
 public:
  // Throws Error if the rules make no sense.
  Scorer(Dictionary dictionary, Rules rules, const Tuning& tuning = {});

  const Dictionary& dictionary() const { return dictionary_; }
  const WordSet& words() const { return WordSet::of(dictionary_); }
  const Rules& rules() const { return rules_; }
  const Prices& prices() const { return prices_; }
  const Search& search() const { return search_; }

  // For all the words, with their paths.
  Request request(const Control& control) const { return request(words().trie, control); }
  Request request(const Trie& trie, const Control& control) const {
    return {.lexicon = words().lexicon, .trie = trie, .control = control, .paths = true};
  }
  // Only words that count. Throws Error if the board does not suit the dictionary or the request.
  Findings find(const Board& board, const Request& request);

  // Returns the undecided words of the first board that has any.
  std::vector<WordId> score(std::span<const Board> boards, const Control& control,
                            std::span<Score> scores);
  Score score(const Board& board, const Control& control);
  // Of the words that counted on the board that was last scored alone.
  int longest_word() const;

 private:
  void check(const Board& board) const;

  Dictionary dictionary_;
  Rules rules_;
  Prices prices_;
  Search search_;
  std::vector<std::uint32_t> tally_;  // Of words, by board and length.
};

}  // namespace boggle::detail
