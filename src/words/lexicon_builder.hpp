#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/big_vector.hpp"
#include "text/normalizer.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// Why an entry of a list is no playable word.
enum class Flaw : std::uint8_t { none, name, apostrophe, hyphen, digit, space, other, too_long };

// Spellings in any order, on their way to becoming a WordSet.
class LexiconBuilder {
 public:
  explicit LexiconBuilder(Language language) : language_(language), normalizer_(language) {}

  Language language() const { return language_; }
  Normalizer& normalizer() { return normalizer_; }
  std::size_t size() const { return entries_.size(); }
  std::string_view spelling(std::size_t index) const { return spelling(entries_[index]); }

  // `spelling` must be tidy. It is added unless it has a flaw.
  Flaw add(std::string_view spelling, Standing standing = {});
  // The same, but throws Error if it has a flaw.
  void add_word(std::string_view spelling, Standing standing = {});
  // Adds the lines at the start of `text` that are short words in ASCII, as nearly all are in most
  // lists, and removes them from it. Returns their number. `add` would do the same, more slowly.
  std::size_t add_plain_lines(std::string_view& text);
  void truncate(std::size_t size) { entries_.resize(size); }

  struct Names {
    std::size_t count = 0;
    std::string example;
  };
  // Removes the capitalised entries from `first` on, if there are lower-case ones among them.
  Names remove_names(std::size_t first);

  // Folds, sorts and merges. Throws Error if a limit is passed.
  WordSet compile() &&;

 private:
  std::string_view spelling(const Entry& entry) const {
    return {&spellings_[entry.spellings_at], entry.spellings_size};
  }
  void count(char32_t letter, std::size_t times);
  Flaw inspect(std::string_view spelling, bool& capitalised);
  void make_room(std::size_t bytes);
  std::uint32_t store(std::string_view spelling);
  void count_plain_lines(bool is_last);
  Alphabet choose_alphabet();
  BigVector<Symbol> encode(const Alphabet& alphabet);
  void merge_equal(const Symbol* symbols);

  Language language_;
  Normalizer normalizer_;
  BigVector<char> spellings_;
  std::size_t spellings_size_ = 0;
  bool has_silent_signs_ = false;
  bool has_capitals_ = false;
  BigVector<Entry> entries_;
  std::vector<std::size_t> low_letter_counts_ = std::vector<std::size_t>(0x500);
  // The stretches of `spellings_` that came from plain lines. Their letters are not yet counted.
  std::vector<std::pair<std::size_t, std::size_t>> uncounted_;
  std::unordered_map<char32_t, std::size_t> high_letter_counts_;
};

}  // namespace boggle::detail
