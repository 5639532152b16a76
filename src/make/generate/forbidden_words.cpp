#include "make/generate/forbidden_words.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

namespace boggle::detail {

ForbiddenWords::ForbiddenWords(const WordSet& words, Adjacency adjacency,
                               std::span<const WordToPlant> excused, const Control& control)
    : control_(control),
      avoidable_(set_aside_unavoidable(words, excused)),
      counter_(WordSet::of(avoidable_), adjacency),
      finder_(words.lexicon, adjacency, 1, control) {}

Dictionary ForbiddenWords::set_aside_unavoidable(WordSet words,
                                                 std::span<const WordToPlant> excused) {
  const auto is_avoidable = [&](WordId word) {
    const std::u32string forwards = words.lexicon.letters(word);
    const std::u32string backwards(forwards.rbegin(), forwards.rend());
    std::vector<std::size_t> holders;
    for (std::size_t i = 0; i < excused.size(); ++i) {
      const auto has = [&](const std::u32string& part) {
        return excused[i].letters.find(part) != std::u32string::npos;
      };
      if (has(forwards) || has(backwards)) holders.push_back(i);
    }
    if (holders.empty()) return true;
    unavoidable_.push_back({Trie::of(words.lexicon, {word}), std::move(holders)});
    return false;
  };
  if (!excused.empty()) words.trie = words.trie.keeping(words.lexicon, is_avoidable);
  const Language language = words.language;
  return std::move(words).to_dictionary(language);
}

Sightings ForbiddenWords::find(const Draft& draft) {
  Sightings sightings;
  finder_.find(draft.board(), WordSet::of(avoidable_).trie, sightings);
  find_unavoidable(draft, sightings);
  return sightings;
}

std::int64_t ForbiddenWords::count(const Draft& draft) {
  Sightings sightings;
  find_unavoidable(draft, sightings);
  counter_.for_each_word({&draft.board(), 1}, control_, Search::OnlyCount{},
                         [](std::size_t, const std::vector<WordId>&) {});
  const auto by_length = counter_.words_by_length(0);
  return std::accumulate(by_length.begin(), by_length.end(),
                         std::int64_t{std::ssize(sightings.words)});
}

void ForbiddenWords::find_unavoidable(const Draft& draft, Sightings& sightings) {
  const Board& board = draft.board();
  for (const auto& [word, planted] : unavoidable_) {
    const std::u32string letters = finder_.lexicon().letters(word.words[0]);
    for (std::size_t cell = 0; cell < area(board.size()); ++cell) {
      const auto is_on_route = [&](std::size_t i) {
        return std::count(draft.routes[i].begin(), draft.routes[i].end(), cell) > 0;
      };
      const Tile tile = draft[cell];
      const bool could_spell = tile == wildcard_tile || tile >= first_compound ||
                               letters.find(tile) != std::u32string::npos;
      if (could_spell && std::none_of(planted.begin(), planted.end(), is_on_route))
        finder_.find_through(board, cell_at(cell, board.size()), word, sightings);
    }
  }
}

}  // namespace boggle::detail
