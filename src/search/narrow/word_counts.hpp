#pragma once

#include <cstdint>
#include <vector>

#include "base/big_vector.hpp"
#include "words/word_set.hpp"

namespace boggle::detail {

// For each word, the boards that one thread has found it on.
class WordCounts {
 public:
  // `words` must outlive it.
  explicit WordCounts(const WordSet& words)
      : words_(&words), by_word_(words.lexicon.entries.size()) {}

  void add(WordId word, std::uint64_t boards = 1) { by_word_[word] += boards; }
  // By word.
  const std::vector<std::uint64_t>& totals() {
    settle();
    return by_word_;
  }

  // The narrow search counts in its marks, which it has to touch anyway. By entry of the
  // DirectTrie, each has the last board's stamp, and in its low half the boards that `totals` still
  // lacks.
  struct Marks {
    std::uint32_t* by_entry;
    std::uint32_t first_stamp;
  };
  // With a new stamp for each of some boards.
  Marks marks_for(std::size_t boards);

 private:
  void settle();

  const WordSet* words_;
  std::vector<std::uint64_t> by_word_;
  BigVector<std::uint32_t> marks_;
  std::uint32_t stamps_ = 0;  // Given out since they were settled.
};

}  // namespace boggle::detail
