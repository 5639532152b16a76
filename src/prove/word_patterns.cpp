#include "prove/word_patterns.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "text/catalogue.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

WordPatterns::WordPatterns(const Dictionary& dictionary, const BoardSpace& space, int min_length) {
  for (const std::u32string& face : space.faces()) {
    std::vector<Letter>& spelling = spellings_.emplace_back();
    for (const char32_t letter : face) {
      if (letter == hole_tile || letter == affix_mark) continue;
      if (numbers_.size() == 255) throw Error(say::too_many_letters(255));
      spelling.push_back(numbers_.try_emplace(letter, numbers_.size() + 1).first->second);
    }
  }
  group_letters(space);

  const WordSet& all = WordSet::of(dictionary);
  std::vector<Letter> by_code(numbers_.empty() ? 0 : numbers_.rbegin()->first + 1);
  for (const auto& [code, number] : numbers_) by_code[code] = number;
  std::vector<std::string> words;
  std::u32string letters;
  for (const WordId id : all.trie.words) {
    all.lexicon.alphabet.decode(all.lexicon.symbols(id), letters);
    std::string word;
    for (const char32_t code : letters)
      word += static_cast<char>(code < by_code.size() ? by_code[code] : 0);
    if (std::ssize(word) >= min_length && word.find('\0') == std::string::npos)
      words.push_back(std::move(word));
  }
  sort_words(std::move(words));
}

// Letters may share a group even where a class parts them, at some cost in time.
void WordPatterns::group_letters(const BoardSpace& space) {
  std::vector<std::string> signatures(numbers_.size() + 1);
  for (std::size_t cell = 0; cell < space.cells(); ++cell) {
    for (const FaceList& faces : space.classes_of(cell)) {
      for (std::string& signature : signatures) signature += '-';
      for (const Face face : faces) {
        const std::vector<Letter>& spelling = spellings_[face];
        if (!spelling.empty()) signatures[spelling[0]].back() = spelling.size() > 1 ? 'q' : '+';
      }
    }
  }
  std::map<std::string, Group> known;
  for (const std::string& signature : signatures)
    groups_.push_back(known.try_emplace(signature, known.size() % 64).first->second);
}

void WordPatterns::sort_words(std::vector<std::string> words) {
  struct Range {
    std::vector<std::uint32_t> words;
    std::size_t depth;
  };
  std::deque<Range> open(1);
  for (std::uint32_t word = 0; word < words.size(); ++word) open[0].words.push_back(word);
  std::array<std::vector<std::uint32_t>, 64> children;
  for (std::uint32_t placed = 0; !open.empty(); open.pop_front()) {
    const std::size_t depth = open[0].depth;
    Pattern pattern{.first_child = static_cast<std::uint32_t>(patterns_.size() + open.size()),
                    .first_word = placed,
                    .letters_at = letters_.size()};
    for (const std::uint32_t index : open[0].words) {
      const std::string& word = words[index];
      if (word.size() == depth) {
        letters_.insert(letters_.end(), word.begin(), word.end());
        ++pattern.words;
      } else {
        const Group group = group_of(static_cast<Letter>(word[depth]));
        children[group].push_back(index);
        pattern.next_groups |= std::uint64_t{1} << group;
      }
    }
    for (auto rest = pattern.next_groups; rest != 0; rest &= rest - 1)
      open.push_back({std::exchange(children[static_cast<std::size_t>(std::countr_zero(rest))], {}),
                      depth + 1});
    placed += pattern.words;
    patterns_.push_back(pattern);
  }
}

}  // namespace boggle::detail
