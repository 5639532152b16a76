#include "boggle/dictionary.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <functional>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <filesystem>
#endif

#include "text/catalogue.hpp"
#include "text/normalizer.hpp"
#include "words/builtin.hpp"
#include "words/stock.hpp"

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

std::size_t Dictionary::size() const { return stock_->size(); }

Language Dictionary::language() const { return stock_->language; }

bool Dictionary::contains(std::string_view word) const {
  return stock_->words().find(letters_of(word, language())).has_value();
}

std::vector<std::string> Dictionary::words() const {
  const WordSet& all = stock_->words();
  std::vector<std::string> spellings;
  spellings.reserve(all.trie.words.size());
  for (const WordId word : all.trie.words) spellings.emplace_back(all.lexicon.spelling(word));
  return spellings;
}

bool Dictionary::has_prefix(std::string_view prefix) const {
  if (prefix.empty()) return size() > 0;
  const WordSet& all = stock_->words();
  const std::string symbols = all.lexicon.alphabet.encode(letters_of(prefix, language()));
  return !symbols.empty() && all.trie.follow(Trie::root, symbols) != Trie::dead_end;
}

LeftOut Dictionary::left_out_by(std::string_view word) const {
  return stock_->why_left_out(letters_of(word, language()));
}

bool Dictionary::has_vocabularies() const {
  const auto& selection = stock_->selection;
  return selection && std::any_of(selection->sources.begin(), selection->sources.end(),
                                  std::mem_fn(&Source::has_vocabularies));
}

bool Dictionary::marks_common() const {
  return has_vocabularies() || (stock_->selection && stock_->selection->has_own_marks);
}

bool Dictionary::has_grades() const { return stock_->selection && stock_->selection->has_grades(); }

bool Dictionary::is_clean() const { return stock_->selection && stock_->selection->clean; }

bool Dictionary::has_own_rude_words() const {
  return stock_->selection && !stock_->selection->rude_lines().empty();
}

std::string Dictionary::notice() const {
  std::string all;
  if (!stock_->selection) return all;
  for (const Source& source : stock_->selection->sources) {
    const std::string& own = (source.pack ? source.pack : builtin_pack(true))->heading().notice;
    if (all.find(own) == std::string::npos) all += (all.empty() ? "" : "\n") + own;
  }
  return all;
}

}  // namespace boggle
