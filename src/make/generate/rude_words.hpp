#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "scoring/scorer.hpp"

namespace boggle::detail {

// The cells of a planted word, in order.
using Route = std::vector<std::size_t>;

// Finds the rude words on a board, however short. One that a planted word contains, forwards or
// backwards, cannot be helped, and may lie within that word's own route.
class RudeWordFinder {
 public:
  RudeWordFinder(const Rules& rules, Language language, std::span<const std::u32string> planted,
                 const Tuning& tuning);

  // `routes` are those of the planted words.
  Findings find(const Board& board, std::span<const Route> routes, const Control& control);
  const Lexicon& lexicon() const { return scorer_.words().lexicon; }

 private:
  struct Unavoidable {
    Trie word;
    std::vector<std::size_t> planted;  // Those that contain it.
  };

  Scorer scorer_;
  Trie avoidable_;
  std::vector<Unavoidable> unavoidable_;
};

}  // namespace boggle::detail
