#include <vector>

#include "words/lexicon_builder.hpp"
#include "words/pack/pack.hpp"
#include "words/pack/runs.hpp"

namespace boggle::detail {
namespace {

// Takes every spelling.
struct WholeWalker {
  LexiconBuilder builder;
  RunReader standings;
  bool has_standings;

  static int step(int state, std::uint32_t /*label*/) { return state; }
  void take(std::string_view spelling, std::size_t rank) {
    expect_sound(builder.add(spelling, has_standings ? standings.at(rank) : Standing()) ==
                 Flaw::none);
  }
  template <class... Unused>
  static void pass(const Unused&... /*unused*/) {}
};

// Follows the spellings through some pairs of letters. A state is the last letter's place among
// them.
class PairWalker {
 public:
  PairWalker(WholeWalker& whole, const LetterPairs& pairs, Vocabulary limit,
             std::u32string_view characters)
      : whole_(whole), limit_(limit), labels_(characters.size()) {
    std::u32string letters(1, 0);
    for (const auto& pair : pairs) {
      if (letters.find(pair.second) == letters.npos) letters += pair.second;
    }
    for (const char32_t from : letters) {
      for (const char32_t character : characters) {
        char32_t last = from;
        bool follows = true;
        for (const char32_t letter : whole.builder.normalizer().fold(character).view())
          follows &= pairs.contains({std::exchange(last, letter), letter});
        next_.push_back(follows ? static_cast<int>(letters.find(last)) : -1);
      }
    }
  }

  int step(int state, std::uint32_t label) const {
    return next_[static_cast<std::size_t>(state) * labels_ + label];
  }

  // One outside the vocabulary may be another spelling of a word within it.
  void take(std::string_view spelling, std::size_t rank) {
    if (whole_.standings.at(rank).is_within(limit_)) last_ = spelling;
    whole_.take(spelling, rank);
  }

  // Which path a word gets depends on all the prefixes that the search meets. So a prefix that
  // would be lost is kept by a stub, which ends with a pair that no path has.
  void pass(std::string_view start, std::string_view character, std::size_t rank,
            std::size_t count) {
    if (last_.starts_with(start)) return;
    for (const std::size_t end = rank + count; rank < end; rank = whole_.standings.end()) {
      if (whole_.standings.at(rank).is_within(limit_))
        return whole_.take(last_.assign(start).append(character), rank);
    }
  }

 private:
  WholeWalker& whole_;
  Vocabulary limit_;
  std::size_t labels_;
  std::vector<int> next_;  // By state and label.
  std::string last_;       // That was taken, and is within the vocabulary.
};

}  // namespace

WordSet Pack::unpack(Language language) const {
  WholeWalker walker{LexiconBuilder(language), RunReader(standings_), has_standings()};
  spellings_.walk(walker);
  return std::move(walker.builder).compile();
}

WordSet Pack::unpack_within(const LetterPairs& pairs, Vocabulary limit) const {
  WholeWalker whole{LexiconBuilder(heading_.language), RunReader(standings_), has_standings()};
  PairWalker walker(whole, pairs, limit, spellings_.characters());
  spellings_.walk(walker);
  return std::move(whole.builder).compile();
}

}  // namespace boggle::detail
