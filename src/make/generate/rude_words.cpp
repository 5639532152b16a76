#include "make/generate/rude_words.hpp"

#include <algorithm>
#include <utility>

#include "words/builtin.hpp"

namespace boggle::detail {

RudeWordFinder::RudeWordFinder(const Rules& rules, Language language,
                               std::span<const std::u32string> planted, const Tuning& tuning)
    : scorer_(WordSet(rude_words()).to_dictionary(language),
              {.min_length = 1,
               .wrap = rules.wrap,
               .diagonals = rules.diagonals,
               .values = rules.values},
              tuning) {
  avoidable_ = scorer_.words().trie.keeping(lexicon(), [&](WordId word) {
    const std::u32string forwards = lexicon().letters(word);
    const std::u32string backwards(forwards.rbegin(), forwards.rend());
    std::vector<std::size_t> holders;
    for (std::size_t i = 0; i < planted.size(); ++i) {
      const auto has = [&](const std::u32string& part) {
        return planted[i].find(part) != std::u32string::npos;
      };
      if (has(forwards) || has(backwards)) holders.push_back(i);
    }
    if (holders.empty()) return true;
    unavoidable_.push_back({Trie::of(lexicon(), {word}), std::move(holders)});
    return false;
  });
}

Findings RudeWordFinder::find(const Board& board, std::span<const Route> routes,
                              const Control& control) {
  Findings findings = scorer_.find(board, scorer_.request(avoidable_, control));
  for (const auto& [word, planted] : unavoidable_) {
    const std::u32string letters = lexicon().letters(word.words[0]);
    for (std::size_t cell = 0; cell < area(board.size()); ++cell) {
      const auto is_on_route = [&](std::size_t i) {
        return std::count(routes[i].begin(), routes[i].end(), cell) > 0;
      };
      const Tile tile = tiles_of(board)[cell];
      const bool could_spell = tile == wildcard_tile || tile >= first_compound ||
                               letters.find(tile) != std::u32string::npos;
      if (!could_spell || std::any_of(planted.begin(), planted.end(), is_on_route)) continue;
      Request request = scorer_.request(word, control);
      request.through = cell_at(cell, board.size());
      for (Find& find : scorer_.find(board, request).found)
        findings.found.push_back(std::move(find));
    }
  }
  return findings;
}

}  // namespace boggle::detail
