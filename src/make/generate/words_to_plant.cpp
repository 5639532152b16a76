#include "make/generate/words_to_plant.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "boggle/make.hpp"
#include "text/normalizer.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "words/list_reader.hpp"

namespace boggle {

using namespace detail;

namespace {

// Such as "Learn these by Friday."
bool is_instruction(std::string_view entry) {
  const auto spaces = std::count(entry.begin(), entry.end(), ' ');
  return spaces > 5 || (spaces > 2 && has_any(entry.substr(entry.size() - 1), ".!?"));
}

// Words that are played alike, such as "were" and "we're", are each kept as they were spelt.
class Spellings : public WordCollector {
 public:
  explicit Spellings(LexiconBuilder& builder)
      : WordCollector(builder), builder_(builder), normalizer_(builder.language()) {}

  std::size_t take_lines(std::string_view& /*lines*/) override { return 0; }

  // A seed's boards depend on the order, which is the dictionary's.
  std::vector<std::string> all() && {
    const WordSet words = std::move(builder_).compile();
    std::vector<std::string> all;
    for (const WordId word : words.trie.words) {
      for (auto& [small, spelling] : by_letters_[words.lexicon.letters(word)])
        all.push_back(std::move(spelling));
    }
    return all;
  }

 private:
  Flaw add_word(std::string_view entry) override {
    const std::string spelling = with_plain_apostrophes(entry);
    if (is_instruction(spelling)) return Flaw::space;
    const std::string played = as_played(spelling);
    const Flaw flaw = builder_.add(played);
    if (flaw != Flaw::none) return flaw;
    // Of those that differ only in their capitals, the one in small letters stays.
    std::u32string small;
    for (std::string_view rest = spelling; !rest.empty();) small += unicode::lower(take_char(rest));
    std::string& kept = by_letters_[normalizer_.letters_of(played)][small];
    if (kept.empty() || spelling == to_utf8(small)) kept = spelling;
    return flaw;
  }

  LexiconBuilder& builder_;
  Normalizer normalizer_;
  std::map<std::u32string, std::map<std::u32string, std::string>> by_letters_;
};

}  // namespace

std::vector<WordToPlant> detail::words_to_plant(const std::vector<std::string>& words,
                                                Language language) {
  Normalizer normalizer(language);
  std::vector<WordToPlant> result;
  for (const std::string& word : words) {
    const std::string text = with_plain_apostrophes(trimmed(normalizer.tidy(word)));
    result.push_back({text, normalizer.letters_of(as_played(text))});
    if (!is_playable(result.back().letters)) throw Error(say::not_a_word_to_plant(word));
  }
  return result;
}

void detail::put_longest_first(std::vector<std::size_t>& indices,
                               std::span<const WordToPlant> words) {
  std::stable_sort(indices.begin(), indices.end(), [&](std::size_t a, std::size_t b) {
    return words[a].letters.size() > words[b].letters.size();
  });
}

Dictionary detail::dictionary_of(std::span<const WordToPlant> words, Language language) {
  std::vector<std::string> played;
  played.reserve(words.size());
  for (const WordToPlant& word : words) played.push_back(as_played(word.text));
  return Dictionary::from_words(played, language);
}

std::vector<Tile> detail::tiles_of(const WordToPlant& word, BoardBuilder& builder) {
  std::vector<Tile> tiles;
  for (std::u32string_view rest = word.letters; !rest.empty();) {
    const std::size_t size = builder.q_is_qu() && rest.starts_with(U"qu") ? 2 : 1;
    tiles.push_back(builder.tile_for(rest.substr(0, size)));
    rest.remove_prefix(size);
  }
  return tiles;
}

std::vector<std::string> read_words_to_plant(std::istream& input, std::string_view name,
                                             Language language, const NoticeHandler& on_notice,
                                             const ListOptions& options) {
  constexpr std::size_t max_bytes = std::size_t{1} << 20;
  LexiconBuilder builder(language);
  Spellings spellings(builder);
  spellings.read(input,
                 {ListReading::to_plant, name, language, on_notice, &options, max_bytes, max_bytes},
                 true);
  return std::move(spellings).all();
}

std::vector<std::string> read_words_to_plant(const std::vector<std::string>& list,
                                             std::string_view name, Language language,
                                             const NoticeHandler& on_notice) {
  LexiconBuilder builder(language);
  Spellings spellings(builder);
  spellings.read(list, {ListReading::to_plant, name, language, on_notice});
  if (builder.size() == 0) throw Error(say::no_usable_word(), name);
  return std::move(spellings).all();
}

}  // namespace boggle
