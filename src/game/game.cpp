#include "boggle/game.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "game/solution.hpp"
#include "search/exact_search.hpp"
#include "text/text_reader.hpp"
#include "words/list_reader.hpp"

namespace boggle {
namespace {

// Rules on the entries of all players with one search, for only the words that they claim.
class Referee {
 public:
  Referee(Engine& engine, const Board& board, const std::vector<Player>& players,
          const Control& control)
      : engine_(engine), board_(board), folder_(engine.dictionary().language()) {
    for (const Player& player : players) {
      std::set<WordId> words;
      for (const std::string& entry : player.entries) {
        if (const auto word = engine.words().find(letters_of(entry))) words.insert(*word);
      }
      for (const WordId word : words) ++claims_[word].players;
    }
    std::vector<WordId> claimed;
    claimed.reserve(claims_.size());
    for (const auto& claim : claims_) claimed.push_back(claim.first);
    Findings findings =
        engine.find(Trie::of(engine.words().lexicon, std::move(claimed)), board, {}, control);
    for (Find& find : findings.found) {
      claims_[find.word].verdict = Verdict::ok;
      claims_[find.word].path = std::move(find.path);
    }
    for (const WordId word : findings.undecided) claims_[word].verdict = Verdict::undecided;
  }

  bool is_claimed(WordId word) const { return claims_.count(word) != 0; }

  PlayerResult rule_on(const Player& player, Sharing sharing) {
    PlayerResult result{player.name, 0, {}};
    std::set<WordId> counted;
    for (const std::string& entry : player.entries) {
      result.rulings.push_back(rule_on(entry, sharing, counted));
      result.points += result.rulings.back().points;
    }
    return result;
  }

 private:
  struct Claim {
    int players = 0;
    std::optional<Verdict> verdict;  // Unknown while it is only known to be absent.
    Path path;
  };

  std::u32string letters_of(std::string_view entry) {
    return folder_.letters_of(trimmed(folder_.tidy(entry)));
  }

  Ruling rule_on(const std::string& entry, Sharing sharing, std::set<WordId>& counted) {
    const std::u32string letters = letters_of(entry);
    const auto refused = [&](Verdict verdict) { return Ruling{entry, verdict, 0, {}}; };
    if (!letters.empty() && std::ssize(letters) < engine_.rules().min_length) {
      return refused(Verdict::too_short);
    }
    const auto word = engine_.words().find(letters);
    if (!word) return refused(Verdict::not_in_dictionary);
    Claim& claim = claims_[*word];
    if (!claim.verdict) claim.verdict = why_absent(letters);
    if (claim.verdict != Verdict::ok) return refused(*claim.verdict);

    if (!counted.insert(*word).second) return {entry, Verdict::repeated, 0, claim.path};
    const bool unique = claim.players == 1;
    if (sharing == Sharing::struck && !unique) return {entry, Verdict::shared, 0, claim.path};
    const Points points = engine_.rules().points_for(static_cast<int>(letters.size()));
    const bool doubled = sharing == Sharing::unique_doubled && unique;
    return {entry, Verdict::ok, doubled ? 2 * points : points, claim.path};
  }

  Verdict why_absent(std::u32string_view letters) {
    if (!exact_) exact_ = ExactSearch::of(Grid::whole(board_, engine_.rules()));
    return exact_->spells_with_reuse(letters) ? Verdict::reuses_tile : Verdict::not_on_board;
  }

  Engine& engine_;
  const Board& board_;
  Folder folder_;
  std::map<WordId, Claim> claims_;
  std::unique_ptr<ExactSearch> exact_;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 8> names = {
      "too-short", "not-in-dictionary", "not-on-board", "reuses-tile",
      "undecided", "repeated",          "shared",       "ok"};
  return names[static_cast<std::size_t>(verdict)];
}

Player Player::read(std::string name, std::istream& input, std::string_view source,
                    const NoticeHandler& on_notice) {
  constexpr std::size_t max_entries = 1'000'000;
  Player player{std::move(name), {}};
  TextReader text(input, source, on_notice);
  LineReader lines(text);
  Folder folder{Language()};
  for (std::string_view line; lines.next(line);) {
    for (line = folder.tidy(line); !line.empty();) {
      const std::string_view entry = take_entry(line);
      if (!entry.empty()) player.entries.emplace_back(entry);
      if (player.entries.size() > max_entries) {
        throw Error("the player has more than the limit of 1 million entries", source,
                    lines.number());
      }
    }
  }
  return player;
}

std::vector<Ruling> check_words(Solver& solver, const Board& board,
                                const std::vector<std::string>& entries, const Control& control) {
  const std::vector<Player> players = {{"", entries}};
  Referee referee(Internals::engine(solver), board, players, control);
  return referee.rule_on(players[0], Sharing::kept).rulings;
}

GameResult judge_game(Solver& solver, const Board& board, const std::vector<Player>& players,
                      const Control& control) {
  Engine& engine = Internals::engine(solver);
  Referee referee(engine, board, players, control);
  GameResult game;
  Points best = 0;
  for (const Player& player : players) {
    game.players.push_back(referee.rule_on(player, engine.rules().sharing));
    best = std::max(best, game.players.back().points);
  }
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (game.players[i].points == best) game.winners.push_back(i);
  }

  const Trie unclaimed = engine.words().trie.keeping(
      engine.words().lexicon, [&](WordId word) { return !referee.is_claimed(word); });
  game.missed = describe(engine.find(unclaimed, board, {}, control), engine);
  std::stable_sort(game.missed.words.begin(), game.missed.words.end(),
                   [](const Word& a, const Word& b) {
                     return std::pair(a.points, a.length) > std::pair(b.points, b.length);
                   });
  return game;
}

}  // namespace boggle
