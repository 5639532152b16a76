#include "search/paths/step_counter.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace boggle::detail {
namespace {

// It passes over tiles that are neither one symbol nor a wildcard, and so never counts too many.
struct StepCounter {
  const Grid& grid;
  const Request& request;
  std::int64_t steps_left;
  std::vector<bool> used = std::vector<bool>(area(grid.size));
  std::vector<NodeId> nodes = {Trie::root};  // A stack, with the prefixes of each step so far.

  // The path's prefixes are those from `first` up to `end`.
  void enter(Cell cell, std::size_t first, std::size_t end) {
    const std::size_t index = index_of(cell, grid.size);
    if (used[index] || steps_left < 0) return;
    const std::size_t next_end = push_prefixes(grid.tiles[index], first, end);
    if (next_end == end) return;
    const std::int64_t before = steps_left;
    steps_left -= static_cast<std::int64_t>(next_end - end);
    if (before >> 16 != steps_left >> 16 && request.control.stopped()) steps_left = -1;
    used[index] = true;
    grid.for_each_neighbour(cell, [&](Cell next) { enter(next, end, next_end); });
    used[index] = false;
  }

  // Returns where they end.
  [[gnu::noinline]] std::size_t push_prefixes(Tile tile, std::size_t first, std::size_t end) {
    const Alphabet& alphabet = request.lexicon.alphabet;
    const Symbol symbol = alphabet.single_if_low(tile);
    const bool is_wild = tile == wildcard_tile && !alphabet.has_escapes();
    if (!is_wild && symbol == no_symbol) return end;
    const std::size_t room = end + (end - first) * (is_wild ? symbol_count : 1);
    if (nodes.size() < room) nodes.resize(room);
    const Node* const trie = request.trie.nodes.data();
    NodeId* out = nodes.data() + end;
    for (const NodeId prefix : std::span(nodes.data() + first, end - first)) {
      const Node node = trie[prefix];
      if (is_wild) {
        for (NodeId child = node.first_child; child < node.child(symbol_count); ++child)
          *out++ = child;
      } else {
        *out = node.child(symbol);
        out += node.has(symbol) ? 1 : 0;
      }
    }
    return static_cast<std::size_t>(out - nodes.data());
  }
};

}  // namespace

bool has_too_many_steps(const Grid& grid, const Request& request, std::uint64_t spare,
                        std::uint64_t steps_a_cell) {
  const std::span tiles(grid.tiles, area(grid.size));
  if (32 * std::count(tiles.begin(), tiles.end(), wildcard_tile) < std::ssize(tiles)) return false;
  StepCounter counter{grid, request, static_cast<std::int64_t>(spare)};
  for (std::size_t cell = 0; cell < tiles.size() && counter.steps_left >= 0; ++cell) {
    if (cell % 64 == 63 && request.control.stopped()) return true;
    counter.steps_left = std::min(counter.steps_left, static_cast<std::int64_t>(spare)) +
                         static_cast<std::int64_t>(steps_a_cell);
    counter.enter(cell_at(cell, grid.size), 0, 1);
  }
  return counter.steps_left < 0;
}

}  // namespace boggle::detail
