#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boggle/error.hpp"
#include "boggle/text.hpp"

namespace boggle {

namespace detail {
struct WordSet;
}

/// How much of the built-in English list counts. Each includes the one before.
enum class Vocabulary { common, standard, all };

/// The choice that keeps a listed word out of a dictionary.
enum class LeftOut { no, vocabulary, clean, exclude };

/// "vocabulary", "clean", "exclude", or empty.
std::string_view name_of(LeftOut reason);

/// An immutable set of words. Copies are cheap, and threads may share one.
class Dictionary {
 public:
  static constexpr std::size_t max_words = 10'000'000;
  static constexpr int max_word_length = 255;

  /// Of the built-in list. Each edition stays as it is for good, so name one to keep a seed's
  /// boards.
  static constexpr int newest_edition = 2;

  /// The newest edition.
  static Dictionary builtin(Vocabulary vocabulary = Vocabulary::all);
  /// Throws Error if there is no such edition.
  static Dictionary builtin(Vocabulary vocabulary, int edition);
  /// Reads a word list, whose path is in UTF-8 on Windows too. DictionaryBuilder has more choices.
  static Dictionary from_file(const std::string& path, Language language = {});
  /// Takes the words as they are, names too. Throws Error for one that cannot be played.
  static Dictionary from_words(const std::vector<std::string>& words, Language language = {});

  /// Spellings that fold to the same letters count once.
  std::size_t size() const;
  Language language() const;
  /// One spelling of each, in an order that never changes.
  std::vector<std::string> words() const;
  bool contains(std::string_view word) const;
  /// Whether some word starts with these letters, or is just them.
  bool has_prefix(std::string_view prefix) const;
  /// `no` if it has the word, or none of its lists does.
  LeftOut left_out_by(std::string_view word) const;
  /// Whether Word::common means anything: it has the built-in list, or marks of one's own.
  bool marks_common() const;
  /// It has no rude words, and `generate` keeps them off the board.
  bool is_clean() const;

 private:
  friend struct detail::WordSet;
  explicit Dictionary(std::shared_ptr<const detail::WordSet> words) : words_(std::move(words)) {}
  std::shared_ptr<const detail::WordSet> words_;
};

/// The kinds of file in docs/words.md.
enum class ListFormat { plain, table, json, definitions, hunspell };

/// What a file of words is, where its reader cannot tell.
struct ListOptions {
  std::optional<ListFormat> format{};
  /// The column of a table that has the words: its heading, or its number from 1.
  std::string column{};
};

struct DictionaryOptions {
  Language language{};
  /// Keep capitalised entries even in a list that has lower-case ones.
  bool keep_names = false;
  NoticeHandler on_notice{};
};

/// Merges word lists, in the forms of docs/words.md. Errors and notices call a list by `name`.
class DictionaryBuilder {
 public:
  explicit DictionaryBuilder(DictionaryOptions options = {});
  DictionaryBuilder(DictionaryBuilder&&) noexcept;
  DictionaryBuilder& operator=(DictionaryBuilder&&) noexcept;
  ~DictionaryBuilder();

  DictionaryBuilder& add(std::istream& list, std::string_view name);
  DictionaryBuilder& add(std::istream& list, std::string_view name, const ListOptions& options);
  /// Takes them as Dictionary::from_words does.
  DictionaryBuilder& add_words(const std::vector<std::string>& words);
  DictionaryBuilder& add_builtin(Vocabulary vocabulary = Vocabulary::all);
  DictionaryBuilder& add_builtin(Vocabulary vocabulary, int edition);
  /// Leaves these words out, whenever they were added.
  DictionaryBuilder& exclude(std::istream& list, std::string_view name);
  /// Leaves out the rude words of English, with their inflections.
  DictionaryBuilder& clean();
  /// These words are the common ones, in place of the built-in list's. It adds none.
  DictionaryBuilder& mark_common(std::istream& list, std::string_view name);
  /// Leaves out the words that are not common, whichever list they are from.
  DictionaryBuilder& keep_only_common();

  /// The same for lists in memory, in which each string is one entry. Names count. An entry that
  /// cannot be played is skipped, with a notice.
  DictionaryBuilder& add(const std::vector<std::string>& list, std::string_view name);
  DictionaryBuilder& exclude(const std::vector<std::string>& list, std::string_view name);
  DictionaryBuilder& mark_common(const std::vector<std::string>& list, std::string_view name);

  /// Leaves the builder empty. Throws Error if nothing was added.
  Dictionary build();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace boggle
