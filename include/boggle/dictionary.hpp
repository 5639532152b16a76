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
struct Stock;
}

/// How much of the built-in list, or of a pack, counts. `basic` is within `common`, that is within
/// `standard`, and that is within `all`.
enum class Vocabulary { common, standard, all, basic };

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
  static constexpr int newest_edition = 3;

  /// The newest edition.
  static Dictionary builtin(Vocabulary vocabulary = Vocabulary::all);
  /// Throws Error if there is no such edition.
  static Dictionary builtin(Vocabulary vocabulary, int edition);
  /// Reads a word list or a pack, whose path is in UTF-8 on Windows too. DictionaryBuilder has more
  /// choices.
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
  /// Whether a Vocabulary makes a difference to one of its lists.
  bool has_vocabularies() const;
  /// Whether Word::common means anything: it has vocabularies, or marks of one's own.
  bool marks_common() const;
  /// Whether one of its lists gives Word::grade.
  bool has_grades() const;
  /// It has no rude words, and `generate` keeps them off the board.
  bool is_clean() const;
  /// Whether one of its packs says which words are rude. If not, they are those of English.
  bool has_own_rude_words() const;
  /// The credits and licences of the built-in list and the packs that it has.
  std::string notice() const;

 private:
  friend struct detail::Stock;
  explicit Dictionary(std::shared_ptr<const detail::Stock> stock) : stock_(std::move(stock)) {}
  std::shared_ptr<const detail::Stock> stock_;
};

/// The kinds of file in docs/words.md.
enum class ListFormat { plain, table, json, definitions, hunspell };

/// What a file of words is, where its reader cannot tell.
struct ListOptions {
  std::optional<ListFormat> format{};
  /// The column of a table that has the words: its heading, or its number from 1.
  std::string column{};
  /// Of words to plant: short lines that all have spaces are phrases, and not words side by side.
  bool expects_phrases = false;
};

struct DictionaryOptions {
  /// In place of English, a pack that is added before any other list gives its own language.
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

  /// A pack is known by its first bytes. `vocabulary` says how much of one counts.
  DictionaryBuilder& add(std::istream& list, std::string_view name);
  DictionaryBuilder& add(std::istream& list, std::string_view name, const ListOptions& options);
  DictionaryBuilder& add(std::istream& list, std::string_view name, const ListOptions& options,
                         Vocabulary vocabulary);
  /// Takes them as Dictionary::from_words does.
  DictionaryBuilder& add_words(const std::vector<std::string>& words);
  DictionaryBuilder& add_builtin(Vocabulary vocabulary = Vocabulary::all);
  DictionaryBuilder& add_builtin(Vocabulary vocabulary, int edition);
  /// Leaves these words out, whenever they were added.
  DictionaryBuilder& exclude(std::istream& list, std::string_view name);
  /// Leaves out the rude words of its packs, or else those of English, with their inflections.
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
