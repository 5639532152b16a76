#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "prove/board_space.hpp"

namespace boggle::detail {

// The words, sorted by their patterns. A pattern has each letter's group, and two letters share a
// group if no class parts them. So one path through a class spells a whole list of words at once.
class WordPatterns {
 public:
  using Letter = std::uint8_t;  // From 1. All the letters that no tile has are 0.
  using Group = std::uint8_t;

  struct Pattern {
    std::uint64_t next_groups = 0;  // A bit for each child.
    std::uint32_t first_child = 0;
    std::uint32_t first_word = 0;  // Of those that end here.
    std::uint32_t words = 0;
    std::size_t letters_at = 0;  // They lie one after another.

    std::uint32_t child(Group group) const {
      return first_child + static_cast<std::uint32_t>(
                               std::popcount(next_groups & ((std::uint64_t{1} << group) - 1)));
    }
  };

  // Only words that could count on these boards are kept.
  WordPatterns(const Dictionary& dictionary, const BoardSpace& space, int min_length);

  const Pattern& pattern(std::uint32_t index) const { return patterns_[index]; }  // The root is 0.
  const Letter* letters(const Pattern& pattern) const {
    return letters_.data() + pattern.letters_at;
  }
  // What a face spells. It is empty for a hole.
  const std::vector<Letter>& spelling(Face face) const { return spellings_[face]; }
  std::size_t letter_count() const { return groups_.size(); }
  Group group_of(Letter letter) const { return groups_[letter]; }

 private:
  void group_letters(const BoardSpace& space);
  void sort_words(std::vector<std::string> words);

  std::map<char32_t, Letter> numbers_;
  std::vector<std::vector<Letter>> spellings_;
  std::vector<Group> groups_;
  std::vector<Pattern> patterns_;
  std::vector<Letter> letters_;
};

}  // namespace boggle::detail
