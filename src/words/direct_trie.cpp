#include "words/direct_trie.hpp"

#include <algorithm>
#include <bit>

namespace boggle::detail {
namespace {

// Gives each family of children the first place where it fits, among the last few entries.
class Placer {
 public:
  explicit Placer(std::uint32_t start) : start_(start) {}

  // Returns their base.
  std::uint32_t place(std::uint32_t children) {
    const int first = std::countr_zero(children);
    children >>= first;
    std::uint64_t clashes = taken_;
    for (auto rest = children - 1; rest != 0; rest &= rest - 1)
      clashes |= taken_ >> std::countr_zero(rest);
    const int at = std::countr_one(clashes);
    const std::uint32_t base = start_ + static_cast<std::uint32_t>(at - first);
    taken_ |= std::uint64_t{children} << at;
    // Past the entries that are full, and far enough to clear a family's worth of top bits.
    const int passed = std::max(std::countr_one(taken_), symbol_count - std::countl_zero(taken_));
    taken_ = passed < 64 ? taken_ >> passed : 0;
    start_ += static_cast<std::uint32_t>(passed);
    return base;
  }
  // The next family ends before this.
  std::uint32_t reach() const { return start_ + 64; }

 private:
  std::uint32_t start_;
  std::uint64_t taken_ = 0;  // From `start_` on. The top bits stay clear, so any family fits.
};

}  // namespace

// In breadth-first order, a node has been given its entry by the time that its own turn comes.
DirectTrie DirectTrie::of(const Trie& trie, const Alphabet& alphabet) {
  constexpr std::uint32_t root = root_base + no_symbol + 1;
  const std::size_t nodes = trie.nodes.size();
  if (nodes > index_mask) return {};
  const Symbol u = alphabet.single('u');
  const Symbol qu = u == no_symbol ? no_symbol : alphabet.single('q');
  BigVector<Entry> entries;
  entries.reserve(nodes + nodes / 4);
  BigVector<std::uint32_t> index_of = zeros<std::uint32_t>(nodes);
  index_of[Trie::root] = root;

  Placer placer(root + 1);
  for (NodeId id = Trie::root; id < nodes; ++id) {
    if (placer.reach() > entries.size()) {
      extend(entries, placer.reach() + std::min<std::size_t>(nodes, 1 << 14));
      if (entries.size() > index_mask) return {};
    }
    if (index_of[id] == dead_end) continue;
    const Node node = trie.nodes[id];
    Entry& entry = entries[index_of[id]];
    const NodeId after_qu = node.has(qu) ? trie.follow(node.child(qu), {&u, 1}) : Trie::dead_end;
    entry.mask = after_qu == Trie::dead_end ? node.mask & ~(1U << qu) : node.mask;
    const std::uint32_t children = entry.mask & ~Node::word_bit;
    if (children == 0) continue;

    const std::uint32_t base = id == Trie::root ? root_base : placer.place(children);
    const std::uint32_t qus = entry.link;
    entry.link |= base;
    NodeId child = node.first_child;
    for (auto rest = node.children(); rest != 0; rest &= rest - 1, ++child) {
      const int symbol = std::countr_zero(rest);
      const std::uint32_t index = base + static_cast<std::uint32_t>(symbol);
      if (symbol != qu) {
        index_of[child] = index;
        entries[index].link = qus;
      } else if (after_qu != Trie::dead_end) {
        if (qus >> index_bits == most_qus) return {};
        index_of[after_qu] = index;
        entries[index].link = qus + (1U << index_bits);
      }
    }
  }
  return {std::move(entries), std::move(index_of), qu};
}

}  // namespace boggle::detail
