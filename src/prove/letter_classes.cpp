#include "prove/letter_classes.hpp"

#include <algorithm>
#include <vector>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

constexpr std::size_t max_letters = 250;

using Contacts = std::vector<std::vector<std::int64_t>>;

// Sukhotin's method: vowels are the letters that stand next to the others most.
std::vector<bool> find_vowels(const Contacts& contacts, std::vector<std::int64_t> lead) {
  std::vector<bool> is_vowel(lead.size());
  while (true) {
    const auto next =
        static_cast<std::size_t>(std::max_element(lead.begin(), lead.end()) - lead.begin());
    if (lead[next] <= 0) return is_vowel;
    is_vowel[next] = true;
    for (std::size_t other = 0; other < lead.size(); ++other)
      lead[other] -= 2 * contacts[other][next];
    lead[next] = 0;
  }
}

}  // namespace

std::map<char32_t, LetterClass> classify_letters(const Dictionary& dictionary) {
  const WordSet& words = WordSet::of(dictionary);
  std::u32string letters;             // In the order of their first use.
  std::vector<std::uint8_t> numbers;  // By letter, from 1.
  Contacts contacts(max_letters, std::vector<std::int64_t>(max_letters));
  std::vector<std::int64_t> totals(max_letters);
  std::u32string word;
  for (const WordId id : words.trie.words) {
    words.lexicon.alphabet.decode(words.lexicon.symbols(id), word);
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (word[i] >= numbers.size()) numbers.resize(word[i] + 1);
      if (numbers[word[i]] == 0) {
        if (letters.size() == max_letters) throw Error(say::too_many_letters(max_letters));
        numbers[word[i]] = static_cast<std::uint8_t>((letters += word[i]).size());
      }
      if (i == 0 || word[i] == word[i - 1]) continue;
      const std::size_t one = numbers[word[i]] - 1U;
      const std::size_t other = numbers[word[i - 1]] - 1U;
      ++contacts[one][other], ++contacts[other][one], ++totals[one], ++totals[other];
    }
  }

  const std::vector<bool> is_vowel = find_vowels(contacts, totals);
  std::map<char32_t, LetterClass> classes;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const auto is_in = [&](std::u32string_view group) {
      return group.find(letters[i]) != group.npos;
    };
    std::size_t commoner = 0;
    for (std::size_t other = 0; other < letters.size(); ++other)
      commoner += !is_vowel[other] && totals[other] > totals[i] ? 1U : 0U;
    // Those of English are the ones that hybrid-boggle found best.
    const bool is_english = dictionary.language() == Language();
    const bool vowel = is_english ? is_in(U"aeijou") : is_vowel[i];
    const bool common = is_english ? is_in(U"hklnrsty") : commoner < (letters.size() + 3) / 4;
    classes[letters[i]] = vowel    ? LetterClass::vowel
                          : common ? LetterClass::common
                                   : LetterClass::rare;
  }
  return classes;
}

}  // namespace boggle::detail
