#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

#include "text/normalizer.hpp"

namespace boggle::detail {

// What the lines of a list hold, besides those that are just a word.
enum class ListKind : std::uint8_t {
  plain,             // Entries between commas, semicolons or tabs. A phrase is no word.
  side_by_side,      // "oath pea hat"
  definitions,       // "OATH a solemn promise", or "oath: a promise"
  second_spellings,  // "ETE été"
  hunspell,          // "oath/SM"
};

// Decides a list's kind once, from its lines.
class ListKindFinder {
 public:
  explicit ListKindFinder(Normalizer& normalizer) : normalizer_(normalizer) {}

  // A line that is more than a word. It is tidy.
  void look_at(std::string_view line);
  // `words` lines were just a word. Throws Error, with no place, if two kinds are likely.
  ListKind decide(std::size_t words, bool words_in_capitals, bool ends_with_a_word) const;
  bool has_headwords_in_capitals() const {
    return 2 * headed_in_capitals_ > defined_ + phrases_ + twins_;
  }

 private:
  void look_at_phrase(std::string_view first, std::string_view rest);
  bool is_word(std::string_view text) { return !normalizer_.letters_of(text).empty(); }

  Normalizer& normalizer_;
  bool starts_with_count_ = false;
  // Of lines.
  std::size_t seen_ = 0;
  std::size_t plain_ = 0;
  std::size_t stems_ = 0;
  std::size_t twins_ = 0;
  std::size_t defined_ = 0;  // Their form shows it.
  std::size_t defined_in_columns_ = 0;
  std::size_t headed_in_capitals_ = 0;
  std::size_t phrases_ = 0;  // Words with spaces between, and no sign of what they are.
  std::size_t phrases_like_definitions_ = 0;
  std::size_t phrases_in_order_ = 0;
  std::size_t phrases_sorted_within_ = 0;
  // Of the phrases' words.
  std::size_t tokens_ = 0;
  std::size_t repeats_ = 0;
  std::size_t sentence_ends_ = 0;
  std::unordered_set<std::string> first_tokens_;
  std::string last_first_;
};

// The word that a line of definitions starts with, and the rest.
std::pair<std::string_view, std::string_view> split_headword(std::string_view line);
bool is_in_capitals(std::string_view text, Normalizer& normalizer);

}  // namespace boggle::detail
