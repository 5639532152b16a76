#pragma once

#include <cstddef>
#include <istream>
#include <memory>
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

/// An immutable set of words. Copies are cheap, and threads may share one.
class Dictionary {
 public:
  static constexpr std::size_t max_words = 10'000'000;
  static constexpr int max_word_length = 255;

  static Dictionary builtin(Vocabulary vocabulary = Vocabulary::all);
  /// Reads a word list. DictionaryBuilder has more choices.
  static Dictionary from_file(const std::string& path, Language language = {});
  /// Takes the words as they are, names too. Throws Error for one that cannot be played.
  static Dictionary from_words(const std::vector<std::string>& words, Language language = {});

  /// Spellings that fold to the same letters count once.
  std::size_t size() const;
  Language language() const;
  bool contains(std::string_view word) const;

 private:
  friend struct detail::WordSet;
  explicit Dictionary(std::shared_ptr<const detail::WordSet> words) : words_(std::move(words)) {}
  std::shared_ptr<const detail::WordSet> words_;
};

struct DictionaryOptions {
  Language language{};
  /// Keep capitalised entries even in a list that has lower-case ones.
  bool keep_names = false;
  NoticeHandler on_notice{};
};

/// Merges word lists, in the form of docs/formats.md. Errors and notices call a list by `name`.
class DictionaryBuilder {
 public:
  explicit DictionaryBuilder(DictionaryOptions options = {});
  DictionaryBuilder(DictionaryBuilder&&) noexcept;
  DictionaryBuilder& operator=(DictionaryBuilder&&) noexcept;
  ~DictionaryBuilder();

  DictionaryBuilder& add(std::istream& list, std::string_view name);
  DictionaryBuilder& add_builtin(Vocabulary vocabulary = Vocabulary::all);
  /// Leaves these words out, whenever they were added.
  DictionaryBuilder& exclude(std::istream& list, std::string_view name);

  /// Leaves the builder empty. Throws Error if nothing was added.
  Dictionary build();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace boggle
