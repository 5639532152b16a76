#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/table.hpp"
#include "words/lexicon.hpp"

namespace boggle::detail {

using NodeId = std::uint32_t;

// The vector kernels read a node as one 64-bit lane, so the order of the fields matters.
struct alignas(8) Node {
  static constexpr std::uint32_t word_bit = 1U << 31;

  std::uint32_t mask;  // A bit for each child's symbol, and `word_bit`. Never `no_symbol`.
  NodeId first_child;  // The children are consecutive, in symbol order.

  bool is_word() const { return (mask & word_bit) != 0; }
  std::uint32_t children() const { return mask & ~word_bit; }
  bool has(Symbol symbol) const { return (mask >> symbol & 1) != 0; }
  NodeId child(Symbol symbol) const {
    return first_child + static_cast<NodeId>(std::popcount(mask & ((1U << symbol) - 1)));
  }
};

static_assert(sizeof(Node) == 8 && offsetof(Node, mask) == 0 && offsetof(Node, first_child) == 4);
static_assert(no_symbol < 31, "a symbol is a bit of the mask, below the word bit");

// Some of a Lexicon's words, as one array of nodes in breadth-first order.
struct Trie {
  static constexpr NodeId dead_end = 0;  // No word and no children.
  static constexpr NodeId root = 1;

  Table<Node> nodes;
  Table<WordId> word_at;          // By node; meaningful where a word ends.
  Table<std::uint8_t> length_at;  // Likewise: that word's letters.
  Table<WordId> words;            // Ascending.
  int longest = 0;                // In letters.

  // `words` must be ascending.
  static Trie of(const Lexicon& lexicon, std::vector<WordId> words);
  // Of all its words. Nothing if they are not yet sorted and distinct.
  static std::optional<Trie> of_all(const Lexicon& lexicon);

  template <class Predicate>
  Trie keeping(const Lexicon& lexicon, Predicate keep) const {
    std::vector<WordId> kept;
    kept.reserve(words.size());
    for (const WordId word : words) {
      if (keep(word)) kept.push_back(word);
    }
    return of(lexicon, std::move(kept));
  }

  NodeId follow(NodeId node, Symbols symbols) const {
    for (const Symbol symbol : symbols) {
      if (!nodes[node].has(symbol)) return dead_end;
      node = nodes[node].child(symbol);
    }
    return node;
  }

  // Calls visit(next) for each node that is one whole letter below `node`.
  template <class Visit>
  void for_each_letter(const Alphabet& alphabet, NodeId node, Visit visit) const {
    NodeId child = nodes[node].first_child;
    for (auto rest = nodes[node].children(); rest != 0; rest &= rest - 1, ++child) {
      // A node's descendants at any one depth are consecutive.
      NodeId begin = child;
      NodeId end = child + 1;
      for (auto i = alphabet.letter_size(static_cast<Symbol>(std::countr_zero(rest))); i > 1; --i) {
        begin = nodes[begin].first_child;
        end = nodes[end - 1].child(symbol_count);
      }
      while (begin < end) visit(begin++);
    }
  }

  std::optional<WordId> find(Symbols symbols) const {
    const NodeId node = follow(root, symbols);
    return nodes[node].is_word() ? std::optional(word_at[node]) : std::nullopt;
  }
};

}  // namespace boggle::detail
