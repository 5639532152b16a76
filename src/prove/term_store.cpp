#include "prove/term_store.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

TermStore::TermStore(const ClassLayout& layout, const Weights& weights, Arena& arena, Watch& watch)
    : key_bits_(layout.key_bits),
      // The unfilled ends of the chunks take only a small share of the arena.
      chunk_size_(
          std::clamp<std::size_t>(arena.bytes() / sizeof(Term) / 8 >> layout.head_bits, 4, 128)),
      weights_(weights),
      arena_(arena),
      watch_(watch),
      buckets_(std::size_t{1} << layout.head_bits),
      chunks_(buckets_.size()) {}

void TermStore::add_chunk(std::size_t head) {
  Term* const chunk = arena_.take_from_top<Term>(chunk_size_);
  chunks_[head].push_back(chunk);
  most_chunks_ = std::max(most_chunks_, chunks_[head].size());
  buckets_[head] = {chunk, chunk + chunk_size_};
}

std::size_t TermStore::gather(std::size_t head) {
  if (terms_ == nullptr) {
    const std::size_t most = most_chunks_ * chunk_size_ + 1;
    terms_ = arena_.take_from_top<Term>(most);
    spare_ = arena_.take_from_top<Term>(most);
    sums_ = arena_.take_from_top<Bound>(most);
  }
  Term* end = terms_;
  const std::vector<Term*>& chunks = chunks_[head];
  for (std::size_t index = 0; index < chunks.size(); ++index) {
    const Term* const later = chunks[std::min(index + 2, chunks.size() - 1)];
    for (std::size_t i = 0; i < chunk_size_; i += terms_a_line) prefetch(later + i);
    end = std::copy_n(chunks[index], chunk_size_, end);
  }
  return static_cast<std::size_t>(end - terms_ - (buckets_[head].end - buckets_[head].next));
}

// A radix sort from the lowest digit, which has no branch to mispredict. Each pass counts the
// digits of the next.
void TermStore::sort(std::size_t count) {
  if (count < 64) return std::sort(terms_, terms_ + count);
  if (key_bits_ == 0) return;
  constexpr int max_digit_bits = 11;
  const int most_bits = std::min(static_cast<int>(std::bit_width(count)) - 1, max_digit_bits);
  const int passes = (key_bits_ + most_bits - 1) / most_bits;
  const int bits = (key_bits_ + passes - 1) / passes;
  const std::size_t digits = std::size_t{1} << bits;
  std::array<std::uint32_t, 1 << max_digit_bits> counts;
  std::array<std::uint32_t, 1 << max_digit_bits> places;
  std::fill_n(counts.begin(), digits, 0);
  for (std::size_t i = 0; i < count; ++i) ++counts[terms_[i] >> length_bits & (digits - 1)];
  for (int shift = length_bits; shift < length_bits + key_bits_; shift += bits) {
    watch_.step(count);
    std::uint32_t total = 0;
    for (std::size_t digit = 0; digit < digits; ++digit)
      places[digit] = std::exchange(total, total + std::exchange(counts[digit], 0));
    Term* const from = terms_;
    Term* const to = spare_;
    for (std::size_t i = 0; i < count; ++i) {
      const Term term = from[i];
      to[places[term >> shift & (digits - 1)]++] = term;
      ++counts[term >> shift >> bits & (digits - 1)];
    }
    std::swap(terms_, spare_);
  }
}

TermStore::Sorted TermStore::sorted(std::size_t head) {
  const std::size_t count = gather(head);
  watch_.step(count);
  sort(count);
  Term* const keys = terms_;
  Bound* const sums = sums_;
  std::size_t distinct = 0;
  std::uint64_t last = end_key;
  int sum = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Term term = keys[i];
    const bool is_same = term >> length_bits == last;
    last = term >> length_bits;
    sum = capped((sum & -static_cast<int>(is_same)) + weights_[term & ((1U << length_bits) - 1)]);
    distinct += is_same ? 0 : 1;
    keys[distinct - 1] = last;
    sums[distinct - 1] = static_cast<Bound>(sum);
  }
  keys[distinct] = end_key;
  return {keys, sums};
}

}  // namespace boggle::detail
