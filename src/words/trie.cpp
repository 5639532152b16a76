#include "words/trie.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstring>
#include <limits>

#include "base/big_vector.hpp"
#include "boggle/error.hpp"

namespace boggle::detail {
namespace {

// Sixteen symbols at a time, so that there is seldom a branch to mispredict.
std::uint16_t shared_prefix(Symbols a, Symbols b) {
  const std::size_t most = std::min(a.size(), b.size());
  for (std::size_t at = 0;; at += Lexicon::padding) {
    std::array<std::uint64_t, 2> left{};
    std::array<std::uint64_t, 2> right{};
    std::memcpy(left.data(), a.data() + at, sizeof left);
    std::memcpy(right.data(), b.data() + at, sizeof right);
    const int low = std::countr_zero(left[0] ^ right[0]);
    const auto same =
        static_cast<std::size_t>(low + low / 64 * std::countr_zero(left[1] ^ right[1])) / 8;
    if (same < Lexicon::padding || at + same >= most) {
      return static_cast<std::uint16_t>(std::min(most, at + same));
    }
  }
}

}  // namespace

// In sorted order, each word adds the nodes past the prefix that it shares with the word before,
// and every depth's nodes appear in their final order. So one pass sizes the depths, and a second
// fills them all at once.
Trie Trie::of(const Lexicon& lexicon, std::vector<WordId> words) {
  assert(std::is_sorted(words.begin(), words.end()));
  std::vector<std::uint16_t> shared(words.size());
  std::vector<std::int64_t> width_change(3);
  Symbols previous;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Symbols word = lexicon.symbols(words[i]);
    shared[i] = i == 0 ? 0 : shared_prefix(previous, word);
    if (width_change.size() < word.size() + 2) width_change.resize(word.size() + 2);
    ++width_change[shared[i] + 1U];
    --width_change[word.size() + 1];
    previous = word;
  }

  std::vector<NodeId> next_at_depth = {root + 1};
  std::int64_t total = root + 1;
  for (std::int64_t depth = 1, width = 0; depth < std::ssize(width_change); ++depth) {
    next_at_depth.push_back(static_cast<NodeId>(total));
    width += width_change[static_cast<std::size_t>(depth)];
    total += width;
  }
  if (total > std::numeric_limits<std::int32_t>::max()) throw Error("the word list is too large");

  BigVector<Node> nodes(static_cast<std::size_t>(total));
  BigVector<WordId> word_at(nodes.size());
  BigVector<std::uint8_t> length_at(nodes.size());
  nodes[root].first_child = next_at_depth[1];
  int longest = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Symbols word = lexicon.symbols(words[i]);
    NodeId node = next_at_depth[shared[i]] - 1;
    for (std::size_t depth = shared[i]; depth < word.size(); ++depth) {
      nodes[node].mask |= 1U << word[depth];
      node = next_at_depth[depth + 1]++;
      nodes[node].first_child = next_at_depth[depth + 2];
    }
    const int length = lexicon.alphabet.length_of(word);
    nodes[node].mask |= Node::word_bit;
    word_at[node] = words[i];
    length_at[node] = static_cast<std::uint8_t>(length);
    longest = std::max(longest, length);
  }
  return {Table<Node>::owning(std::move(nodes)), Table<WordId>::owning(std::move(word_at)),
          Table<std::uint8_t>::owning(std::move(length_at)),
          Table<WordId>::owning(std::move(words)), longest};
}

}  // namespace boggle::detail
