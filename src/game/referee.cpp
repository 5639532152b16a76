#include "game/referee.hpp"

#include <algorithm>
#include <utility>

#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "words/stock.hpp"

namespace boggle::detail {

Referee::Referee(Scorer& scorer, const Board& board, std::span<const Player> players,
                 Sharing sharing, const Control& control, bool takes_any_word)
    : scorer_(scorer),
      board_(board),
      sharing_(sharing),
      control_(control),
      takes_any_word_(takes_any_word),
      normalizer_(scorer.dictionary().language()) {
  for (std::size_t player = 0; player < players.size(); ++player) {
    for (const std::string& entry : players[player].entries) {
      const auto word = scorer.words().find(letters_of(entry));
      if (!word) continue;
      std::vector<std::size_t>& claimants = claims_[*word].players;
      if (claimants.empty() || claimants.back() != player) claimants.push_back(player);
    }
  }
}

void Referee::search_claimed(bool brief) {
  std::vector<WordId> claimed;
  claimed.reserve(claims_.size());
  for (const auto& claim : claims_) claimed.push_back(claim.first);
  std::sort(claimed.begin(), claimed.end());
  const Trie trie = Trie::of(scorer_.words().lexicon, std::move(claimed));
  Request request = scorer_.request(trie, control_);
  request.brief = brief;
  PricedWords findings = scorer_.solve(board_, request);
  record(findings);
}

// The claims matter most, so they go first. But a hard one must not take the time of all the
// other words, so it waits among them.
PricedWords Referee::search_all() {
  search_claimed(true);
  const Trie rest = scorer_.words().trie.keeping(scorer_.words().lexicon, [&](WordId word) {
    const auto claim = claims_.find(word);
    if (claim == claims_.end()) return true;
    if (!std::exchange(claim->second.might_score, false)) return false;
    claim->second.verdict.reset();
    return true;
  });
  PricedWords findings = scorer_.solve(board_, scorer_.request(rest, control_));
  record(findings);
  return findings;
}

void Referee::record(PricedWords& findings) {
  const auto is_claimed = [&](WordId word) { return claims_.contains(word); };
  for (PricedWord& find : findings.found) {
    if (!is_claimed(find.word)) continue;
    claims_[find.word].verdict = Verdict::ok;
    claims_[find.word].path = std::move(find.path);
    claims_[find.word].points = find.points;
  }
  for (const WordId word : findings.undecided) {
    if (!is_claimed(word)) continue;
    claims_[word].verdict = Verdict::undecided;
    claims_[word].might_score = true;
    const Prices& prices = scorer_.prices();
    claims_[word].points = prices.goes_by_path()
                               ? too_many_points
                               : prices.of_word(scorer_.words().lexicon.length(word));
  }
  std::erase_if(findings.found, [&](const PricedWord& find) { return is_claimed(find.word); });
  std::erase_if(findings.undecided, is_claimed);
}

PlayerResult Referee::rule_on(const Player& player) {
  PlayerResult result{player.name, 0, {}};
  std::set<WordId> counted;
  for (const std::string& entry : player.entries) {
    result.rulings.push_back(rule_on(entry, counted));
    result.points = checked(plus(result.points, result.rulings.back().points));
  }
  return result;
}

std::vector<WordId> Referee::undecided() const {
  std::vector<WordId> words;
  for (const auto& [word, claim] : claims_) {
    if (claim.verdict == Verdict::undecided) words.push_back(word);
  }
  return words;
}

std::vector<std::size_t> Referee::winners(const std::vector<PlayerResult>& results) const {
  std::size_t leader = 0;
  for (std::size_t player = 0; player < results.size(); ++player) {
    if (results[player].points > results[leader].points) leader = player;
  }
  // What each player could gain on the leader, and lose to the leader.
  std::vector<Points> gains(results.size());
  std::vector<Points> losses(results.size());
  for (const auto& [word, claim] : claims_) {
    if (!claim.might_score) continue;
    const auto has = [&players = claim.players](std::size_t player) {
      return std::binary_search(players.begin(), players.end(), player);
    };
    for (std::size_t player = 0; player < gains.size(); ++player) {
      if (has(player) == has(leader)) continue;
      Points& change = (has(player) ? gains : losses)[player];
      change = plus(change, points_for(claim));
    }
  }
  std::vector<std::size_t> level;
  for (std::size_t player = 0; player < gains.size(); ++player) {
    const Points behind = results[leader].points - results[player].points;
    if (behind == 0 ? gains[player] > 0 || losses[player] > 0 : gains[player] >= behind) return {};
    if (behind == 0) level.push_back(player);
  }
  return level;
}

std::u32string Referee::letters_of(std::string_view entry) {
  const std::string_view text = trimmed(normalizer_.tidy(entry));
  return normalizer_.letters_of(takes_any_word_ || has(text, " ") ? as_played(text) : text);
}

Ruling Referee::rule_on(const std::string& entry, std::set<WordId>& counted) {
  const std::u32string letters = letters_of(entry);
  const auto refused = [&](Verdict verdict) { return Ruling{entry, verdict, 0, {}}; };
  if (!letters.empty() && std::ssize(letters) < scorer_.rules().min_length) {
    return refused(Verdict::too_short);
  }
  const auto word = scorer_.words().find(letters);
  if (!word && takes_any_word_) return refused(Verdict::not_on_board);
  if (!word) {
    return {entry,
            Verdict::not_in_dictionary,
            0,
            {},
            Stock::of(scorer_.dictionary()).why_left_out(letters)};
  }
  Claim& claim = claims_[*word];
  if (!claim.verdict) claim.verdict = why_absent(letters);
  if (claim.verdict != Verdict::ok) return refused(*claim.verdict);

  if (!counted.insert(*word).second) return {entry, Verdict::repeated, 0, claim.path};
  const bool struck = sharing_ == Sharing::struck && claim.players.size() > 1;
  return {entry, struck ? Verdict::shared : Verdict::ok, points_for(claim), claim.path};
}

Points Referee::points_for(const Claim& claim) const {
  return share_of(claim.points, static_cast<int>(claim.players.size()), sharing_);
}

Verdict Referee::why_absent(std::u32string_view letters) {
  if (scorer_.rules().straight) return Verdict::not_on_board;
  // On a small board the answer is instant, and is worth having even after the deadline.
  const bool large = area(board_.size()) > 1024;
  if (large && control_.stopped()) return Verdict::undecided;
  if (!exact_) exact_ = ExactSearch::of(Grid::whole(board_, scorer_.search().adjacency()));
  switch (exact_->find_with_reuse(letters, large ? control_ : Control())) {
    case Outcome::found:
      return Verdict::reuses_tile;
    case Outcome::absent:
      return Verdict::not_on_board;
    case Outcome::undecided:
      break;
  }
  return Verdict::undecided;
}

}  // namespace boggle::detail
