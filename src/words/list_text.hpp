#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "text/normalizer.hpp"

// The grammars of a list's lines, other than a table's. The text is tidy.
namespace boggle::detail {

using EntryHandler = std::function<void(std::string_view entry)>;

// Less any comment, which may be the whole line, and the space around it.
std::string_view without_comment(std::string_view line);
// Less quotes, or Markdown's bold or code.
std::string_view without_emphasis(std::string_view entry);
// Lists flag their words, as in "oath%" and "hat!".
std::string_view without_marks(std::string_view entry);
// Frequency lists set their numbers off with a space: "the 5123", or "5123 the".
std::string_view without_numbers(std::string_view entry);

// A cell has several entries if they are numbered, as in "1. cat 2. dog".
void for_each_numbered(std::string_view cell, const EntryHandler& visit);
// Of a plain list: between commas, semicolons, tabs or bars, less their numbers and quotes.
void for_each_entry(std::string_view line, const EntryHandler& visit);
void for_each_token(std::string_view text, const EntryHandler& visit);

// Knows a language's words by their letters.
class WordSense {
 public:
  explicit WordSense(Language language) : normalizer_(language) {}

  std::string_view tidy(std::string_view text) { return normalizer_.tidy(text); }
  bool is_word(std::string_view text) {
    return !normalizer_.letters_of(without_marks(text)).empty();
  }
  bool are_alike(std::string_view one, std::string_view other) {
    return is_word(one) && normalizer_.letters_of(one) == normalizer_.letters_of(other);
  }
  bool starts_with_capital(std::string_view text) {
    return !text.empty() && normalizer_.fold(take_char(text)).capital;
  }
  bool has_small_letter(std::string_view text);
  bool is_in_capitals(std::string_view text) {
    return starts_with_capital(text) && !has_small_letter(text);
  }

  // The number of entries, if each is one word, and otherwise 0.
  std::size_t words_listed_in(std::string_view text);
  // "Nouns:", or the start of "Week 12: cat" or "Fruit: fig, pear, plum". Empty if it has none.
  std::string_view label_of(std::string_view line, std::size_t least_words = 2);

 private:
  Normalizer normalizer_;
};

// The word that a definition starts with, and the rest.
std::pair<std::string_view, std::string_view> split_headword(std::string_view line);
// As ": a vow", "- a vow", "(n.) a vow" and "n. a vow" do.
bool starts_with_a_sign(std::string_view definition);
// Unlike a phrase such as "ice cream cone", it starts with an article, is long, or has a full stop.
bool is_sentence(std::string_view text);
bool starts_with_an_article(std::string_view text);

}  // namespace boggle::detail
