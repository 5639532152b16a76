#include "make/generate/path_tracker.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace boggle::detail {

PathTracker::PathTracker(const WordSet& words, const Grid& grid)
    : alphabet_(words.lexicon.alphabet),
      neighbours_(area(grid.size)),
      symbols_(area(grid.size)),
      ends_(area(grid.size) + 1),
      path_(static_cast<std::size_t>(words.trie.longest)) {
  build_trie(words);
  for (std::size_t cell = 0; cell < neighbours_.size(); ++cell) {
    neighbours_[cell].fill(static_cast<std::uint32_t>(neighbours_.size()));
    std::uint32_t* next = neighbours_[cell].data();
    grid.for_each_neighbour(cell_at(cell, grid.size), [&](Cell other) {
      *next++ = static_cast<std::uint32_t>(index_of(other, grid.size));
    });
  }
}

void PathTracker::build_trie(const WordSet& words) {
  std::vector<std::pair<std::string, WordId>> keys;
  for (const WordId word : words.trie.words) {
    const Symbols symbols = words.lexicon.symbols(word);
    for (std::size_t back = 1; back <= symbols.size(); ++back) {
      std::string key(symbols.rend() - static_cast<std::ptrdiff_t>(back), symbols.rend());
      keys.emplace_back((key += turn).append(symbols.substr(back)), word);
    }
  }
  std::sort(keys.begin(), keys.end());
  struct Prefix {
    std::size_t size;
    std::size_t first_key;
    std::size_t end_key;
  };
  std::vector<Prefix> prefixes = {{0, 0, keys.size()}};  // By node.
  for (std::size_t i = 0; i < prefixes.size(); ++i) {
    auto [size, first, end] = prefixes[i];
    const bool is_word = first < end && keys[first].first.size() == size;
    word_at_.push_back(is_word ? keys[first++].second : 0);
    Node node{is_word ? Node::word_bit : 0, static_cast<NodeId>(prefixes.size())};
    for (std::size_t key = first; key < end; ++key) {
      const Symbol symbol = keys[key].first[size];
      if (!node.has(symbol)) prefixes.push_back({size + 1, key, key});
      node.mask |= 1U << symbol;
      ++prefixes.back().end_key;
    }
    nodes_.push_back(node);
  }
}

bool PathTracker::begin(const Board& board, std::span<const std::size_t> free) {
  std::vector<std::size_t> all(symbols_.size());
  std::iota(all.begin(), all.end(), 0);
  latest_.routes.clear();
  if (!lay(board, all)) return false;
  for (const std::size_t cell : free) ends_[cell] = {};
  if (!add_routes_through(all)) return false;
  fixed_ = std::exchange(latest_.routes, {});
  free_.assign(free.begin(), free.end());
  for (auto& cells : changes_) cells.resize(free.size());
  latest_.tiles = tiles_of(board);
  const bool are_few = add_routes_through(free);
  earlier_ = latest_;
  return are_few;
}

bool PathTracker::follow(const Board& board) {
  auto changed = changes(latest_, board, changes_[0]);
  if (!lay(board, changed)) return false;
  if (const auto other = changes(earlier_, board, changes_[1]); other.size() < changed.size()) {
    changed = other;
  } else {
    std::swap(earlier_, latest_);
  }
  latest_.tiles = tiles_of(board);
  latest_.routes.clear();
  earlier_.routes.for_each([&](WordId word, Routes::Cells cells) {
    const auto stays = [&](std::size_t cell) {
      return earlier_.tiles[cell] == latest_.tiles[cell];
    };
    if (std::all_of(cells.begin(), cells.end(), stays)) latest_.routes.add(word, cells);
  });
  return add_routes_through(changed);
}

// They are put in `cells`.
std::span<const std::size_t> PathTracker::changes(const Snapshot& from, const Board& to,
                                                  std::vector<std::size_t>& cells) const {
  std::size_t* end = cells.data();
  for (const std::size_t cell : free_) {
    *end = cell;
    end += from.tiles[cell] != tiles_of(to)[cell] ? 1 : 0;
  }
  return {cells.data(), end};
}

bool PathTracker::lay(const Board& board, std::span<const std::size_t> cells) {
  for (const std::size_t cell : cells) {
    const Tile& tile = tiles_of(board)[cell];
    const Symbol symbol = alphabet_.single_if_low(tile);
    if (symbol != no_symbol && symbols_[cell].size() == 1) {
      symbols_[cell][0] = symbol;
    } else if (is_ordinary(text_of(tile, board))) {
      symbols_[cell] = alphabet_.encode(text_of(tile, board));
    } else {
      return false;
    }
    set_free(cell);
  }
  return true;
}

void PathTracker::set_free(std::size_t cell) {
  const std::string& symbols = symbols_[cell];
  ends_[cell] = symbols.empty() ? Ends{} : Ends{1U << symbols.front(), 1U << symbols.back()};
}

// Each is found from the first of the cells that it has, since that one then stays taken.
bool PathTracker::add_routes_through(std::span<const std::size_t> cells) {
  steps_left_ = 1000 + 200 * std::ssize(cells);
  for (const std::size_t cell : cells) {
    if ((ends_[cell][1] & nodes_[0].mask) != 0)
      enter<true>(static_cast<std::uint32_t>(cell), nodes_[0], 0);
    ends_[cell] = {};
  }
  for (const std::size_t cell : cells) set_free(cell);
  return steps_left_ >= 0;
}

// The node has a child for the tile's nearer end. The path has `depth` cells so far.
template <bool Backwards>
void PathTracker::enter(std::uint32_t cell, Node node, std::size_t depth) {
  const Ends ends = ends_[cell];
  NodeId next =
      node.first_child + static_cast<NodeId>(std::popcount(node.mask & (ends[Backwards] - 1)));
  const std::string& symbols = symbols_[cell];
  for (std::size_t i = 1; i < symbols.size(); ++i) {
    const Symbol symbol = symbols[Backwards ? symbols.size() - 1 - i : i];
    if (!nodes_[next].has(symbol)) return;
    next = nodes_[next].child(symbol);
  }
  if (--steps_left_ < 0) return;
  ends_[cell] = {};
  path_[depth] = cell;
  go_on<Backwards>(cell, next, depth + 1);
  if (Backwards && nodes_[next].has(turn))
    go_on<false>(path_[0], nodes_[next].child(turn), depth + 1);
  ends_[cell] = ends;
}

template <bool Backwards>
inline void PathTracker::go_on(std::uint32_t cell, NodeId from, std::size_t depth) {
  const Node node = nodes_[from];
  if (!Backwards && node.is_word()) latest_.routes.add(word_at_[from], {path_.data(), depth});
  const auto& neighbours = neighbours_[cell];
  unsigned open = 0;
  for (std::size_t i = 0; i < neighbours.size(); ++i)
    open |= unsigned{(ends_[neighbours[i]][Backwards] & node.mask) != 0} << i;
  for (; open != 0; open &= open - 1)
    enter<Backwards>(neighbours[static_cast<std::size_t>(std::countr_zero(open))], node, depth);
}

}  // namespace boggle::detail
