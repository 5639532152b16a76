#include "words/trie.hpp"

#include <algorithm>
#include <limits>

#include "boggle/error.hpp"

namespace boggle {

// In sorted order, each word adds the nodes past the prefix that it shares with the word before,
// and every depth's nodes appear in their final order. So one pass sizes the depths, and a second
// fills them all at once.
Trie Trie::of(const Lexicon& lexicon, std::vector<WordId> words) {
  std::vector<std::uint16_t> shared(words.size());
  std::vector<std::int64_t> width_change(3);
  Symbols previous;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Symbols word = lexicon.symbols(words[i]);
    const auto common =
        std::mismatch(previous.begin(), previous.end(), word.begin(), word.end()).second -
        word.begin();
    shared[i] = static_cast<std::uint16_t>(common);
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

  std::vector<Node> nodes(static_cast<std::size_t>(total));
  std::vector<WordId> word_at(nodes.size());
  std::vector<std::uint8_t> length_at(nodes.size());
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

}  // namespace boggle
