#include "game/solution.hpp"

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

Word describe(Find find, const Scorer& scorer) {
  const Lexicon& lexicon = scorer.words().lexicon;
  std::string_view spellings = lexicon.spellings(find.word);
  Word word;
  word.text = take_until(spellings, '\n');
  while (!spellings.empty()) word.other_spellings.emplace_back(take_until(spellings, '\n'));
  word.length = lexicon.length(find.word);
  word.points = scorer.prices().of_word(word.length);
  word.common = lexicon.entries[find.word].vocabulary == static_cast<int>(Vocabulary::common);
  word.path = std::move(find.path);
  return word;
}

}  // namespace

Solution describe(Findings findings, const Scorer& scorer) {
  const Lexicon& lexicon = scorer.words().lexicon;
  std::sort(findings.found.begin(), findings.found.end(),
            [&](const Find& a, const Find& b) { return lexicon.precedes(a.word, b.word); });
  Solution solution;
  solution.words.reserve(findings.found.size());
  for (Find& find : findings.found) {
    solution.words.push_back(describe(std::move(find), scorer));
    solution.points += solution.words.back().points;
  }
  solution.undecided = spellings_of(std::move(findings.undecided), lexicon);
  return solution;
}

std::vector<std::string> spellings_of(std::vector<WordId> words, const Lexicon& lexicon) {
  std::sort(words.begin(), words.end(), [&](WordId a, WordId b) { return lexicon.precedes(a, b); });
  std::vector<std::string> spellings;
  spellings.reserve(words.size());
  for (const WordId word : words) spellings.emplace_back(lexicon.spelling(word));
  return spellings;
}

}  // namespace boggle::detail
