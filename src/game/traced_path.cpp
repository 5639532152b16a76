#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "boggle/game.hpp"
#include "scoring/scorer.hpp"
#include "text/utf8.hpp"
#include "words/stock.hpp"

namespace boggle {

using namespace detail;

namespace {

bool is_path(const Grid& grid, const Path& path) {
  std::set<std::size_t> used;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Cell cell = path[i];
    if (!is_inside(cell, grid.size) || grid.tile(cell) == hole_tile ||
        !used.insert(index_of(cell, grid.size)).second ||
        !may_stand(text_of(grid.tile(cell), *grid.board), i == 0, i + 1 == path.size())) {
      return false;
    }
  }
  return grid.is_route(path);
}

// It is ? for a wildcard.
std::u32string_view longest_face(const Board& board, std::size_t cell) {
  std::u32string_view longest;
  any_face(text_of(tiles_of(board)[cell], board), [&](std::u32string_view face) {
    if (face.size() > longest.size()) longest = face;
    return false;
  });
  return longest;
}

std::u32string letters_along(const Board& board, const Path& path) {
  std::u32string letters;
  for (const Cell cell : path) {
    if (is_inside(cell, board.size())) letters += longest_face(board, index_of(cell, board.size()));
  }
  return letters;
}

// As if those letters were a word, and long enough.
Points points_along(const Prices& prices, const Board& board, const Path& path) {
  Gain gain;
  for (const Cell cell : path) {
    const std::size_t index = index_of(cell, board.size());
    gain = gain + prices.of_tile(board, index, longest_face(board, index));
  }
  const int letters = static_cast<int>(letters_along(board, path).size());
  const int length =
      std::min(std::max(letters, prices.rules().min_length), Dictionary::max_word_length);
  return checked(prices.goes_by_path() ? prices.of_path(gain.worth(), length)
                                       : prices.of_word(length));
}

// The trie's nodes that the path can lead to, each with its best gain.
std::map<NodeId, Gain> follow(const Scorer& scorer, const Board& board, const Path& path) {
  const Lexicon& lexicon = scorer.words().lexicon;
  const Trie& trie = scorer.words().trie;
  std::map<NodeId, Gain> reached = {{Trie::root, {}}};
  for (const Cell cell : path) {
    const std::size_t index = index_of(cell, board.size());
    const Tile& tile = tiles_of(board)[index];
    const std::map<NodeId, Gain> before = std::exchange(reached, {});
    any_face(text_of(tile, board), [&](std::u32string_view face) {
      const Gain own = scorer.prices().of_tile(board, index, face);
      const std::string symbols = lexicon.alphabet.encode(face);
      for (const auto& from : before) {
        const auto arrive = [&](NodeId node) {
          Gain& best = reached[node];
          best = {std::max(best.sum, (from.second + own).sum), (from.second + own).factor};
        };
        if (tile == wildcard_tile) trie.for_each_letter(lexicon.alphabet, from.first, arrive);
        if (!symbols.empty()) arrive(trie.follow(from.first, symbols));
      }
      return false;
    });
  }
  return reached;
}

Ruling rule_on(const Scorer& scorer, const Board& board, const Path& path,
               std::set<WordId>& counted) {
  const WordSet& words = scorer.words();
  const Prices& prices = scorer.prices();
  const std::u32string letters = letters_along(board, path);
  if (!is_path(Grid::whole(board, scorer.search().adjacency()), path)) {
    return {to_utf8(letters), Verdict::not_a_path, 0, {}};
  }
  std::optional<PricedWord> best;
  for (const auto& [node, gain] : follow(scorer, board, path)) {
    const int length = words.trie.length_at[node];
    if (!words.trie.nodes[node].is_word() || !prices.counts(length)) continue;
    const PricedWord word{words.trie.word_at[node], prices.goes_by_path()
                                                        ? prices.of_path(gain.worth(), length)
                                                        : prices.of_word(length)};
    if (!best || word.points > best->points ||
        (word.points == best->points && words.lexicon.precedes(word.word, best->word)))
      best = word;
  }
  if (!best) {
    if (!prices.counts(static_cast<int>(letters.size())))
      return {to_utf8(letters), Verdict::too_short, 0, path};
    return {to_utf8(letters), Verdict::not_in_dictionary, 0, path,
            Stock::of(scorer.dictionary()).why_left_out(letters)};
  }
  const std::string word(words.lexicon.spelling(best->word));
  if (!counted.insert(best->word).second) return {word, Verdict::repeated, 0, path};
  return {word, Verdict::ok, checked(best->points), path};
}

}  // namespace

std::vector<Ruling> check_paths(Solver& solver, const Board& board,
                                const std::vector<std::vector<Cell>>& paths) {
  const Scorer& scorer = scorer_of(solver);
  scorer.check(board);
  std::vector<Ruling> rulings;
  std::set<WordId> counted;
  Points total = 0;
  for (const Path& path : paths) {
    rulings.push_back(rule_on(scorer, board, path, counted));
    total = checked(plus(total, rulings.back().points));
  }
  return rulings;
}

std::vector<Ruling> check_paths(Solver& solver, const Board& board,
                                const std::vector<std::vector<Cell>>& paths, AnyWord /*any*/) {
  std::vector<Ruling> rulings = check_paths(solver, board, paths);
  std::set<std::string> counted;
  Points total = 0;
  for (Ruling& ruling : rulings) {
    if (ruling.verdict == Verdict::too_short || ruling.verdict == Verdict::not_in_dictionary) {
      const bool is_new = counted.insert(ruling.entry).second;
      ruling = {ruling.entry, is_new ? Verdict::ok : Verdict::repeated,
                is_new ? points_along(scorer_of(solver).prices(), board, ruling.path) : 0,
                ruling.path};
    }
    total = checked(plus(total, ruling.points));
  }
  return rulings;
}

}  // namespace boggle
