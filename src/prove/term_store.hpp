#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/prefetch.hpp"
#include "base/watch.hpp"
#include "prove/arena.hpp"
#include "prove/class_layout.hpp"

namespace boggle::detail {

// By a word's length.
using Weights = std::array<Bound, Dictionary::max_word_length + 1>;

// A term is a word, and the faces that one of its paths needs in the free cells. A board scores at
// most the weight of the terms that it meets.
//
// The store keeps them at the top of an arena, apart by their heads. Those of one head are few
// enough to be sorted in the cache.
class TermStore {
 public:
  // A key, and below it the length of the word.
  using Term = std::uint64_t;
  static constexpr int length_bits = 64 - ClassLayout::max_key_bits;
  static_assert(Dictionary::max_word_length < 1 << length_bits);

  // Distinct and ascending. After the last comes `end_key`.
  struct Sorted {
    const std::uint64_t* keys;
    const Bound* weights;
  };
  static constexpr std::uint64_t end_key = ~std::uint64_t{0};

  TermStore(const ClassLayout& layout, const Weights& weights, Arena& arena, Watch& watch);

  bool counts(std::size_t length) const { return weights_[length] > 0; }

  // Throws OutOfRoom.
  void add(std::size_t head, Term term) {
    Bucket& bucket = buckets_[head];
    if (bucket.next == bucket.end) add_chunk(head);
    prefetch(bucket.next + terms_a_line);
    *bucket.next++ = term;
  }

  // It lasts until the next call. Throws OutOfRoom.
  Sorted sorted(std::size_t head);
  bool has(std::size_t head) const { return !chunks_[head].empty(); }

 private:
  static constexpr std::size_t terms_a_line = 8;  // Of the cache.

  // What is left of its last chunk.
  struct Bucket {
    Term* next = nullptr;
    Term* end = nullptr;
  };

  void add_chunk(std::size_t head);
  std::size_t gather(std::size_t head);
  void sort(std::size_t count);

  int key_bits_;
  std::size_t chunk_size_;
  const Weights& weights_;
  Arena& arena_;
  Watch& watch_;
  // By head.
  std::vector<Bucket> buckets_;
  std::vector<std::vector<Term*>> chunks_;
  std::size_t most_chunks_ = 0;
  // Each has room for any bucket.
  Term* terms_ = nullptr;
  Term* spare_ = nullptr;
  Bound* sums_ = nullptr;
};

}  // namespace boggle::detail
