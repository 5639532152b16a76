#include "boggle/dictionary.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "text/strings.hpp"
#include "words/lexicon_builder.hpp"
#include "words/list_reader.hpp"
#include "words/word_set.hpp"

namespace boggle {

using namespace detail;

namespace {

bool is_within(const Entry& entry, Vocabulary vocabulary) {
  return entry.vocabulary <= static_cast<std::uint8_t>(vocabulary);
}

WordSet builtin_up_to(Vocabulary vocabulary) {
  WordSet words = builtin_words();
  if (vocabulary != Vocabulary::all) {
    words.trie = words.trie.keeping(words.lexicon, [&](WordId word) {
      return is_within(words.lexicon.entries[word], vocabulary);
    });
  }
  return words;
}

void add_builtin_to(LexiconBuilder& builder, Vocabulary vocabulary) {
  const auto& [lexicon, trie, language] = builtin_words();
  for (const WordId word : trie.words) {
    const Entry& entry = lexicon.entries[word];
    if (is_within(entry, vocabulary)) builder.add(lexicon.spelling(word), entry.vocabulary);
  }
}

void remove_from(WordSet& words, LexiconBuilder& unwanted) {
  std::vector<bool> removed(words.lexicon.entries.size());
  for (std::size_t i = 0; i < unwanted.size(); ++i) {
    const auto word = words.find(unwanted.normalizer().letters_of(unwanted.spelling(i)));
    if (word) removed[*word] = true;
  }
  words.trie = words.trie.keeping(words.lexicon, [&](WordId word) { return !removed[word]; });
}

}  // namespace

Dictionary Dictionary::builtin(Vocabulary vocabulary) {
  return builtin_up_to(vocabulary).to_dictionary(Language());
}

Dictionary Dictionary::from_file(const std::string& path, Language language) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("cannot be opened: " + std::generic_category().message(errno), path);
  return DictionaryBuilder({.language = language}).add(file, path).build();
}

Dictionary Dictionary::from_words(const std::vector<std::string>& words, Language language) {
  if (words.size() > max_words) throw Error("there are more words than the limit of 10 million");
  LexiconBuilder builder(language);
  for (const std::string& word : words) {
    if (builder.add(builder.normalizer().tidy(word)) != Flaw::none) {
      throw Error(concat("expected a word of 1 to 255 letters, but found ", in_quotes(word)));
    }
  }
  return WordSet::whole(std::move(builder).compile()).to_dictionary(language);
}

std::size_t Dictionary::size() const { return words_->trie.words.size(); }

Language Dictionary::language() const { return words_->language; }

bool Dictionary::contains(std::string_view word) const {
  Normalizer normalizer(language());
  return words_->find(normalizer.letters_of(normalizer.tidy(word))).has_value();
}

struct DictionaryBuilder::State {
  explicit State(DictionaryOptions given)
      : options(std::move(given)), added(options.language), excluded(options.language) {}

  DictionaryOptions options;
  LexiconBuilder added;
  LexiconBuilder excluded;
  std::optional<Vocabulary> builtin;
};

DictionaryBuilder::DictionaryBuilder(DictionaryOptions options)
    : state_(std::make_unique<State>(std::move(options))) {}
DictionaryBuilder::DictionaryBuilder(DictionaryBuilder&&) noexcept = default;
DictionaryBuilder& DictionaryBuilder::operator=(DictionaryBuilder&&) noexcept = default;
DictionaryBuilder::~DictionaryBuilder() = default;

DictionaryBuilder& DictionaryBuilder::add(std::istream& list, std::string_view name) {
  const DictionaryOptions& options = state_->options;
  const bool keep_names = options.keep_names || traits_of(options.language).capitalises_nouns;
  read_word_list(list, name, keep_names, options.on_notice, state_->added);
  return *this;
}

DictionaryBuilder& DictionaryBuilder::add_builtin(Vocabulary vocabulary) {
  state_->builtin = std::max(vocabulary, state_->builtin.value_or(vocabulary));
  return *this;
}

DictionaryBuilder& DictionaryBuilder::exclude(std::istream& list, std::string_view name) {
  read_word_list(list, name, true, state_->options.on_notice, state_->excluded);
  return *this;
}

Dictionary DictionaryBuilder::build() {
  const auto state = std::exchange(state_, std::make_unique<State>(state_->options));
  WordSet words;
  if (state->added.size() > 0) {
    if (state->builtin) add_builtin_to(state->added, *state->builtin);
    words = WordSet::whole(std::move(state->added).compile());
  } else if (state->builtin) {
    words = builtin_up_to(*state->builtin);
  } else {
    throw Error("no word list was added");
  }
  if (state->excluded.size() > 0) remove_from(words, state->excluded);
  return std::move(words).to_dictionary(state->options.language);
}

}  // namespace boggle
