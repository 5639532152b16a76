#include "boggle/dictionary.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <filesystem>
#endif

#include "text/catalogue.hpp"
#include "text/normalizer.hpp"
#include "words/builtin.hpp"
#include "words/selection.hpp"

namespace boggle {

using namespace detail;

namespace {

std::u32string letters_of(std::string_view word, Language language) {
  Normalizer normalizer(language);
  return normalizer.letters_of(normalizer.tidy(word));
}

}  // namespace

std::string_view name_of(LeftOut reason) {
  switch (reason) {
    case LeftOut::vocabulary:
      return "vocabulary";
    case LeftOut::clean:
      return "clean";
    case LeftOut::exclude:
      return "exclude";
    case LeftOut::no:
      break;
  }
  return {};
}

LeftOut WordSet::why_left_out(std::u32string_view letters) const {
  if (!selection || find(letters)) return LeftOut::no;
  const auto& [editions, excluded, clean, has_own_marks] = *selection;
  const auto has_it = [&](const auto& edition) {
    return builtin_words(edition.first).find(letters).has_value();
  };
  if (!is_listed(letters) && std::none_of(editions.begin(), editions.end(), has_it))
    return LeftOut::no;
  if (excluded && excluded->find(letters)) return LeftOut::exclude;
  return clean && rude_words().find(letters) ? LeftOut::clean : LeftOut::vocabulary;
}

Dictionary Dictionary::builtin(Vocabulary vocabulary) {
  return builtin(vocabulary, newest_edition);
}

Dictionary Dictionary::builtin(Vocabulary vocabulary, int edition) {
  return DictionaryBuilder().add_builtin(vocabulary, edition).build();
}

Dictionary Dictionary::from_file(const std::string& path, Language language) {
#ifdef _WIN32
  const std::filesystem::path native(std::u8string(path.begin(), path.end()));
  if (std::error_code unknown; std::filesystem::is_directory(native, unknown))
    throw Error(say::is_a_folder(), path);
#else
  const std::string& native = path;
#endif
  std::ifstream file(native, std::ios::binary);
  if (!file) throw Error(say::cannot_open(std::generic_category().message(errno)), path);
  return DictionaryBuilder({.language = language}).add(file, path).build();
}

Dictionary Dictionary::from_words(const std::vector<std::string>& words, Language language) {
  return DictionaryBuilder({.language = language}).add_words(words).build();
}

std::size_t Dictionary::size() const { return words_->trie.words.size(); }

Language Dictionary::language() const { return words_->language; }

bool Dictionary::contains(std::string_view word) const {
  return words_->find(letters_of(word, language())).has_value();
}

std::vector<std::string> Dictionary::words() const {
  std::vector<std::string> spellings;
  spellings.reserve(size());
  for (const WordId word : words_->trie.words)
    spellings.emplace_back(words_->lexicon.spelling(word));
  return spellings;
}

bool Dictionary::has_prefix(std::string_view prefix) const {
  if (prefix.empty()) return size() > 0;
  const std::string symbols = words_->lexicon.alphabet.encode(letters_of(prefix, language()));
  return !symbols.empty() && words_->trie.follow(Trie::root, symbols) != Trie::dead_end;
}

LeftOut Dictionary::left_out_by(std::string_view word) const {
  return words_->why_left_out(letters_of(word, language()));
}

bool Dictionary::marks_common() const {
  const auto& selection = words_->selection;
  return selection && (selection->has_own_marks || !selection->editions.empty());
}

bool Dictionary::is_clean() const { return words_->selection && words_->selection->clean; }

}  // namespace boggle
