#include "search/lazy/lazy_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <optional>

#include "search/lazy/path_lists.hpp"

namespace boggle::detail {
namespace {

// Words of more symbols are given up on. It bounds the number of lists, and the stack.
constexpr std::size_t longest_prefix = 64;

// Letters before wildcards.
std::vector<std::uint32_t> starts_of(const Grid& grid) {
  std::vector<std::uint32_t> starts;
  const auto [corner, size] = grid.starts;
  for (std::size_t i = 0; i < area(size); ++i) {
    const Cell offset = cell_at(i, size);
    starts.push_back(static_cast<std::uint32_t>(
        index_of({corner.row + offset.row, corner.column + offset.column}, grid.size)));
  }
  std::stable_partition(starts.begin(), starts.end(),
                        [&](std::uint32_t cell) { return grid.tiles[cell] != wildcard_tile; });
  return starts;
}

class LazySearch {
 public:
  LazySearch(const Grid& grid, const Request& request, std::size_t most_paths, Findings& findings)
      : grid_(grid),
        request_(request),
        findings_(findings),
        graph_(grid, request.lexicon.alphabet, false),
        starts_(request.through ? std::vector<std::uint32_t>() : starts_of(grid)),
        lists_(graph_, starts_, most_paths, source()) {
    count_symbols();
    if (!request.through) return;
    through_ = static_cast<std::uint32_t>(index_of(*request.through, grid.size));
    backwards_.emplace(grid, request.lexicon.alphabet, true);
    // There are many more of these lists, so those for long prefixes are kept short.
    for (std::size_t at = 0; at < longest_prefix; ++at)
      arrivals_.emplace_back(*backwards_, std::span(&through_, 1),
                             std::min<std::size_t>(most_paths, at < 24 ? 3000 : 100));
  }

  std::vector<WordId> run() && {
    visit_children(std::span(&Trie::root, 1), 0, wild_symbols_);
    std::sort(open_.begin(), open_.end());
    return std::move(open_);
  }

 private:
  PathLists::Source source() {
    if (!request_.through) return {};
    return [this](std::size_t at, std::size_t n, bool& is_cut) { return arrival(at, n, is_cut); };
  }

  void count_symbols() {
    for (const TileGraph::Vertex& vertex : graph_.vertices) {
      if (vertex.is_wild) {
        wild_symbols_ += static_cast<int>(request_.lexicon.alphabet.letter_size(symbol_count - 1));
        continue;
      }
      for (auto rest = vertex.singles; rest != 0; rest &= rest - 1)
        ++supply_[static_cast<std::size_t>(std::countr_zero(rest))];
      for (auto at = vertex.faces_begin; at < vertex.faces_end; ++at)
        ++supply_[static_cast<unsigned char>(graph_.faces[at])];
    }
    for (std::size_t symbol = 0; symbol < symbol_count; ++symbol) {
      if (supply_[symbol] == 0 &&
          request_.lexicon.alphabet.letter_size(static_cast<Symbol>(symbol)) == 1)
        only_wild_ |= 1U << symbol;
    }
  }

  // To the grid, the symbols that only wildcards can spell are all alike. So `nodes` are all the
  // prefixes that differ only in those. `wild` is the number of symbols that wildcards have left.
  void visit_children(std::span<const NodeId> nodes, std::size_t at, int wild) {
    const Node* const trie = request_.trie.nodes.data();
    std::uint32_t symbols = 0;
    for (const NodeId node : nodes) symbols |= trie[node].children();
    if (at == groups_.size()) groups_.emplace_back();
    std::vector<NodeId>& group = groups_[at];
    while (symbols != 0) {
      const auto symbol = static_cast<std::size_t>(std::countr_zero(symbols));
      const std::uint32_t alike = (only_wild_ >> symbol & 1) != 0 ? only_wild_ : 1U << symbol;
      symbols &= ~alike;
      const int wild_left = wild - (supply_[symbol] > 0 ? 0 : 1);
      if (wild_left < 0) continue;
      group.clear();
      for (const NodeId node : nodes) {
        for (auto rest = trie[node].mask & alike; rest != 0; rest &= rest - 1)
          group.push_back(trie[node].child(static_cast<Symbol>(std::countr_zero(rest))));
      }
      --supply_[symbol];
      visit(group, static_cast<Symbol>(symbol), at, wild_left);
      ++supply_[symbol];
    }
  }

  void visit(std::span<const NodeId> nodes, Symbol symbol, std::size_t at, int wild) {
    if (++visits_ % 256 == 0) stopped_ = stopped_ || request_.control.stopped();
    if (at == longest_prefix) return leave_open(nodes);
    if (!stopped_) {
      prefix_[at] = symbol;
      lists_.set_symbol(at, symbol);
      // A path that must pass through a cell may do so later.
      if (!request_.through && lists_.path(at, 0) == nullptr && !lists_.is_cut(at)) return;
    }
    for (const NodeId node : nodes) {
      if (!request_.trie.nodes[node].is_word()) continue;
      const WordId word = request_.trie.word_at[node];
      if (request_.knows(word)) continue;
      if (const Trail* const trail = stopped_ ? nullptr : whole_path(at)) {
        findings_.found.push_back({word, request_.paths ? path_of(trail) : Path()});
      } else if (stopped_ || lists_.is_cut(at)) {
        open_.push_back(word);
      }
    }
    visit_children(nodes, at + 1, wild);
  }

  // The words at and below `nodes`. A node's descendants at any one depth are consecutive.
  void leave_open(std::span<const NodeId> nodes) {
    const Trie& trie = request_.trie;
    for (NodeId begin : nodes) {
      for (NodeId end = begin + 1; begin < end; begin = trie.nodes[begin].first_child) {
        for (NodeId node = begin; node < end; ++node) {
          if (trie.nodes[node].is_word() && !request_.knows(trie.word_at[node]))
            open_.push_back(trie.word_at[node]);
        }
        end = trie.nodes[end - 1].child(symbol_count);
      }
    }
  }

  const Trail* whole_path(std::size_t at) {
    for (std::size_t n = 0;; ++n) {
      const Trail* const trail = lists_.path(at, n);
      if (trail == nullptr || trail->rest == 0) return trail;
    }
  }

  // The paths of a prefix that end on the required cell are found backwards from there.
  std::optional<Trail> arrival(std::size_t at, std::size_t n, bool& is_cut) {
    PathLists& lists = arrivals_[at];
    if (n == 0) {
      const std::uint32_t firsts =
          backwards_->vertices[through_].singles | backwards_->start_longer_faces;
      if ((firsts >> prefix_[at] & 1) == 0) return std::nullopt;
      for (std::size_t i = 0; i <= at; ++i) lists.set_symbol(i, prefix_[at - i]);
    }
    const Trail* const trail = lists.path(at, n);
    if (trail != nullptr) return Trail{trail->slots, trail, through_, trail->rest};
    is_cut = is_cut || lists.is_cut(at);
    return std::nullopt;
  }

  Path path_of(const Trail* trail) const {
    std::array<Cell, longest_prefix + 1> cells;
    Cell* const end = cells.data() + cells.size();
    Cell* first = end;
    for (; trail != nullptr; trail = trail->before) *--first = cell_at(trail->cell, grid_.size);
    if (request_.through) {  // Up to the required cell it runs backwards, and has that cell twice.
      ++first;
      std::reverse(first, std::find(first, end, *request_.through));
    }
    return {first, end};
  }

  const Grid& grid_;
  const Request& request_;
  Findings& findings_;
  TileGraph graph_;
  std::vector<std::uint32_t> starts_;
  PathLists lists_;
  std::array<Symbol, longest_prefix> prefix_{};
  std::array<int, 32> supply_{};  // By symbol: on the board, less those in the prefix.
  int wild_symbols_ = 0;
  std::uint32_t only_wild_ = 0;             // A bit for each symbol that is on no tile.
  std::deque<std::vector<NodeId>> groups_;  // By position.
  std::vector<WordId> open_;
  unsigned visits_ = 0;
  bool stopped_ = false;

  // Only for paths through a cell.
  std::uint32_t through_ = 0;
  std::optional<TileGraph> backwards_;
  std::vector<PathLists> arrivals_;  // By the prefix's last position.
};

}  // namespace

std::vector<WordId> search_lazily(const Grid& grid, const Request& request, std::size_t most_paths,
                                  Findings& findings) {
  return LazySearch(grid, request, most_paths, findings).run();
}

}  // namespace boggle::detail
