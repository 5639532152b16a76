#include <algorithm>
#include <utility>

#include "base/big_vector.hpp"
#include "boggle/dictionary.hpp"
#include "text/strings.hpp"
#include "words/builtin.hpp"
#include "words/lexicon_builder.hpp"
#include "words/list_reader.hpp"
#include "words/selection.hpp"

namespace boggle {

using namespace detail;

namespace {

// Calls visit(word) for each word of `words` that `others` has too.
template <class Visit>
void for_each_shared(const WordSet& words, const WordSet& others, Visit visit) {
  for (const WordId other : others.trie.words) {
    if (const auto word = words.find(others.lexicon.letters(other))) visit(*word);
  }
}

// The words of `common` become the common ones, and those that were become standard.
void mark_as_common(WordSet& words, const WordSet& common) {
  BigVector<Entry> entries(words.lexicon.entries.begin(), words.lexicon.entries.end());
  for (Entry& entry : entries) {
    entry.vocabulary = std::max(entry.vocabulary, static_cast<std::uint8_t>(Vocabulary::standard));
  }
  for_each_shared(words, common, [&](WordId word) {
    entries[word].vocabulary = static_cast<std::uint8_t>(Vocabulary::common);
  });
  words.lexicon.entries = Table<Entry>::owning(std::move(entries));
}

std::optional<WordSet> compiled(LexiconBuilder&& builder) {
  if (builder.size() == 0) return std::nullopt;
  return std::move(builder).compile();
}

}  // namespace

struct DictionaryBuilder::State {
  explicit State(DictionaryOptions given) : options(std::move(given)) {}

  // Every word that the lists offer. With only one edition, that is all of it.
  WordSet gather(const std::optional<WordSet>& marked) {
    const auto& editions = selection.editions;
    if (added.size() == 0 && editions.empty() && !took_words) throw Error(say::no_list_added());
    if (added.size() == 0 && editions.size() == 1) {
      limit = editions.begin()->second;
      return builtin_words(editions.begin()->first);
    }
    for (const auto& [edition, vocabulary] : editions) {
      const Lexicon& lexicon = builtin_words(edition).lexicon;
      for (WordId word = 0; word < lexicon.entries.size(); ++word) {
        const Entry& entry = lexicon.entries[word];
        const bool is_marked = marked && marked->find(lexicon.letters(word));
        const bool counts = marked && vocabulary == Vocabulary::common
                                ? is_marked
                                : is_marked || entry.is_within(vocabulary);
        if (counts) added.add(lexicon.spelling(word), entry.vocabulary);
      }
    }
    return std::move(added).compile();
  }

  void select(WordSet& words) const {
    const bool is_baked = selection.editions.contains(Dictionary::newest_edition) &&
                          words.lexicon.entries.data() == builtin_words().lexicon.entries.data();
    const Vocabulary widest = only_common ? Vocabulary::common : limit;
    // The newest edition has its rude words in `all` alone.
    const bool drops_rude = selection.clean && (!is_baked || widest == Vocabulary::all);
    if (!drops_rude && !selection.excluded) {
      if (widest == Vocabulary::all) return;
      if (widest == Vocabulary::common && is_baked) {
        words.trie = builtin_common_trie();
        return;
      }
    }
    std::vector<bool> removed(words.lexicon.entries.size());
    const auto remove = [&](WordId word) { removed[word] = true; };
    if (drops_rude) for_each_shared(words, rude_words(), remove);
    if (selection.excluded) for_each_shared(words, *selection.excluded, remove);
    words.trie = words.trie.keeping(words.lexicon, [&](WordId word) {
      return !removed[word] &&
             (widest == Vocabulary::all || words.lexicon.entries[word].is_within(widest));
    });
  }

  ListReading reading(std::string_view name, const ListOptions* given = nullptr) const {
    return {ListReading::to_play, name, options.language, options.on_notice, given};
  }
  bool keeps_names() const {
    return options.keep_names || traits_of(options.language).capitalises_nouns;
  }

  DictionaryOptions options;
  LexiconBuilder added{options.language};
  LexiconBuilder excluded{options.language};
  LexiconBuilder common{options.language};
  Selection selection;
  bool took_words = false;  // There may have been none.
  bool only_common = false;
  Vocabulary limit = Vocabulary::all;  // Still to be applied to what was gathered.
};

DictionaryBuilder::DictionaryBuilder(DictionaryOptions options)
    : state_(std::make_unique<State>(std::move(options))) {}
DictionaryBuilder::DictionaryBuilder(DictionaryBuilder&&) noexcept = default;
DictionaryBuilder& DictionaryBuilder::operator=(DictionaryBuilder&&) noexcept = default;
DictionaryBuilder::~DictionaryBuilder() = default;

DictionaryBuilder& DictionaryBuilder::add(std::istream& list, std::string_view name) {
  WordCollector(state_->added).read(list, state_->reading(name), state_->keeps_names());
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add(std::istream& list, std::string_view name,
                                          const ListOptions& options) {
  WordCollector(state_->added).read(list, state_->reading(name, &options), state_->keeps_names());
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add_words(const std::vector<std::string>& words) {
  LexiconBuilder& added = state_->added;
  if (words.size() > Dictionary::max_words) throw Error(say::too_many_words());
  for (const std::string& word : words) added.add_word(added.normalizer().tidy(word));
  state_->took_words = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add_builtin(Vocabulary vocabulary) {
  return add_builtin(vocabulary, Dictionary::newest_edition);
}

DictionaryBuilder& DictionaryBuilder::add_builtin(Vocabulary vocabulary, int edition) {
  builtin_words(edition);  // Throws if there is none.
  Vocabulary& widest = state_->selection.editions.try_emplace(edition, vocabulary).first->second;
  widest = std::max(widest, vocabulary);
  return *this;
}

DictionaryBuilder& DictionaryBuilder::exclude(std::istream& list, std::string_view name) {
  WordCollector(state_->excluded).read(list, state_->reading(name), true);
  return *this;
}

DictionaryBuilder& DictionaryBuilder::clean() {
  state_->selection.clean = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::mark_common(std::istream& list, std::string_view name) {
  WordCollector(state_->common).read(list, state_->reading(name), true);
  state_->selection.has_own_marks = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::keep_only_common() {
  state_->only_common = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add(const std::vector<std::string>& list,
                                          std::string_view name) {
  WordCollector(state_->added).read(list, state_->reading(name));
  state_->took_words = true;
  return *this;
}

DictionaryBuilder& DictionaryBuilder::exclude(const std::vector<std::string>& list,
                                              std::string_view name) {
  WordCollector(state_->excluded).read(list, state_->reading(name));
  return *this;
}

DictionaryBuilder& DictionaryBuilder::mark_common(const std::vector<std::string>& list,
                                                  std::string_view name) {
  WordCollector(state_->common).read(list, state_->reading(name));
  state_->selection.has_own_marks = true;
  return *this;
}

Dictionary DictionaryBuilder::build() {
  const auto state = std::exchange(state_, std::make_unique<State>(state_->options));
  const std::optional<WordSet> common = compiled(std::move(state->common));
  state->selection.excluded = compiled(std::move(state->excluded));
  WordSet words = state->gather(common);
  if (common) mark_as_common(words, *common);
  state->select(words);
  words.selection = std::make_shared<const Selection>(std::move(state->selection));
  return std::move(words).to_dictionary(state->options.language);
}

}  // namespace boggle
