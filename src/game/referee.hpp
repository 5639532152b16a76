#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

#include "boggle/game.hpp"
#include "scoring/scorer.hpp"
#include "search/exact/exact_search.hpp"
#include "text/normalizer.hpp"

namespace boggle::detail {

// Rules on the entries of all players, with one search for each word that they claim.
class Referee {
 public:
  // A phrase is its letters. With `takes_any_word`, so is a word with an apostrophe or a hyphen,
  // and the scorer has all entries that can be spelled.
  Referee(Scorer& scorer, const Board& board, std::span<const Player> players, Sharing sharing,
          const Control& control, bool takes_any_word = false);

  // Call one of these first. `brief` is as in a Request. The second also returns the words that
  // nobody claimed.
  void search_claimed(bool brief);
  PricedWords search_all();

  PlayerResult rule_on(const Player& player);
  // After the rulings.
  std::vector<WordId> undecided() const;
  // None if some outcome of the undecided words would change them.
  std::vector<std::size_t> winners(const std::vector<PlayerResult>& results) const;

 private:
  struct Claim {
    std::vector<std::size_t> players;  // Ascending.
    std::optional<Verdict> verdict;    // Unknown while it is only known to be absent.
    bool might_score = false;
    Path path;
    Points points = 0;  // If it might score, the most that it could.
  };

  std::u32string letters_of(std::string_view entry);
  // Takes the claimed words out of the findings.
  void record(PricedWords& findings);
  Ruling rule_on(const std::string& entry, std::set<WordId>& counted);
  Points points_for(const Claim& claim) const;
  Verdict why_absent(std::u32string_view letters);

  Scorer& scorer_;
  const Board& board_;
  Sharing sharing_;
  const Control& control_;
  bool takes_any_word_;
  Normalizer normalizer_;
  std::unordered_map<WordId, Claim> claims_;
  std::unique_ptr<ExactSearch> exact_;
};

}  // namespace boggle::detail
