#include "words/trie.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <limits>
#include <numeric>
#include <span>

#include "base/big_vector.hpp"
#include "base/bytes.hpp"
#include "boggle/error.hpp"
#include "text/catalogue.hpp"

namespace boggle::detail {
namespace {

// Sixteen symbols at a time, so that there is seldom a branch to mispredict.
std::size_t shared_prefix(Symbols a, Symbols b) {
  const std::size_t most = std::min(a.size(), b.size());
  for (std::size_t at = 0;; at += Lexicon::padding) {
    std::array<std::uint64_t, 2> left{};
    std::array<std::uint64_t, 2> right{};
    std::memcpy(left.data(), a.data() + at, sizeof left);
    std::memcpy(right.data(), b.data() + at, sizeof right);
    const std::size_t same = first_set_byte(left[0] ^ right[0], left[1] ^ right[1]);
    if (same < Lexicon::padding || at + same >= most) return std::min(most, at + same);
  }
}

// In sorted order, each word adds the nodes past the prefix that it shares with the word before,
// and every depth's nodes appear in their final order. So one pass sizes the depths, and a second
// fills them all at once.
class TrieBuilder {
 public:
  explicit TrieBuilder(const Lexicon& lexicon)
      : alphabet_(lexicon.alphabet),
        entries_(lexicon.entries.data()),
        pool_(lexicon.symbol_pool.data()) {}

  // Returns false if the words' symbols do not ascend.
  bool measure(std::span<const WordId> words) {
    shared_ = zeros<std::uint16_t>(words.size());
    Symbols previous = Symbols(pool_, Lexicon::padding).substr(0, 0);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Symbols word = symbols(words[i]);
      const std::size_t same = shared_prefix(previous, word);
      // -1 at a word's end, with no branch: there is padding to read.
      const auto next_of = [same](Symbols some) {
        return *(some.data() + same) | -int{same == some.size()};
      };
      if (next_of(previous) >= next_of(word)) return false;
      shared_[i] = static_cast<std::uint16_t>(same);
      if (word.size() + 2 > width_change_.size()) width_change_.resize(word.size() + 2);
      ++width_change_[same + 1];
      --width_change_[word.size() + 1];
      previous = word;
    }
    return true;
  }

  Trie fill(std::vector<WordId> words) const {
    std::vector<NodeId> next_at_depth = {Trie::root + 1};
    std::int64_t total = Trie::root + 1;
    for (std::int64_t depth = 1, width = 0; depth < std::ssize(width_change_); ++depth) {
      next_at_depth.push_back(static_cast<NodeId>(total));
      width += width_change_[static_cast<std::size_t>(depth)];
      total += width;
    }
    if (total > std::numeric_limits<std::int32_t>::max()) throw Error(say::list_too_large());

    auto nodes = zeros<Node>(static_cast<std::size_t>(total));
    auto word_at = zeros<WordId>(nodes.size());
    auto length_at = zeros<std::uint8_t>(nodes.size());
    nodes[Trie::root].first_child = next_at_depth[1];
    const Entry* const entries = entries_;
    const Symbol* const pool = pool_;
    const bool has_escapes = alphabet_.has_escapes();
    const std::uint16_t* shared = shared_.data();
    int longest = 0;
    for (const WordId id : words) {
      const Symbols word(pool + entries[id].symbols_at, entries[id].symbols_size);
      std::size_t depth = *shared++;
      NodeId node = next_at_depth[depth] - 1;
      nodes[node].mask |= 1U << word[depth];
      for (++depth; depth < word.size(); ++depth)
        nodes[next_at_depth[depth]++] = {1U << word[depth], next_at_depth[depth + 1]};
      node = next_at_depth[depth]++;
      nodes[node] = {Node::word_bit, next_at_depth[depth + 1]};
      const int length = has_escapes ? alphabet_.length_of(word) : static_cast<int>(word.size());
      word_at[node] = id;
      length_at[node] = static_cast<std::uint8_t>(length);
      longest = std::max(longest, length);
    }
    return {Table<Node>::owning(std::move(nodes)), Table<WordId>::owning(std::move(word_at)),
            Table<std::uint8_t>::owning(std::move(length_at)),
            Table<WordId>::owning(std::move(words)), longest};
  }

 private:
  Symbols symbols(WordId word) const {
    return {pool_ + entries_[word].symbols_at, entries_[word].symbols_size};
  }

  const Alphabet& alphabet_;
  const Entry* entries_;
  const Symbol* pool_;
  BigVector<std::uint16_t> shared_;
  std::vector<std::int32_t> width_change_ = std::vector<std::int32_t>(3);
};

}  // namespace

Trie Trie::of(const Lexicon& lexicon, std::vector<WordId> words) {
  TrieBuilder builder(lexicon);
  [[maybe_unused]] const bool ascends = builder.measure(words);
  assert(ascends);
  return builder.fill(std::move(words));
}

std::optional<Trie> Trie::of_all(const Lexicon& lexicon) {
  std::vector<WordId> words;
  words.reserve(lexicon.entries.size());
  claim_pages(words.data(), words.capacity() * sizeof(WordId));
  words.resize(lexicon.entries.size());
  std::iota(words.begin(), words.end(), 0);
  TrieBuilder builder(lexicon);
  if (!builder.measure(words)) return std::nullopt;
  return builder.fill(std::move(words));
}

}  // namespace boggle::detail
