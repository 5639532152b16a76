#include "search/paths/path_walker.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace boggle::detail {
namespace {

// Its string stays out of the recursion's frames, so that the longest word fits a small stack.
[[gnu::noinline]] NodeId follow_face(const Trie& trie, const Alphabet& alphabet, NodeId node,
                                     std::u32string_view face) {
  const std::string symbols = alphabet.encode(face);
  return symbols.empty() ? Trie::dead_end : trie.follow(node, symbols);
}

}  // namespace

Path path_of(Steps steps, Size size) {
  Path path;
  path.reserve(steps.size());
  for (const Step step : steps) path.push_back(cell_at(step.cell, size));
  return path;
}

void PathWalker::begin(const Grid& grid, const Request& request, const OnPath& on_path) {
  grid_ = &grid;
  request_ = &request;
  on_path_ = &on_path;
  steps_.clear();
  path_.clear();
  neighbours_.clear();
  steps_taken_ = 0;
  symbols_.resize(area(grid.size));
  for (std::size_t cell = 0; cell < symbols_.size(); ++cell) {
    const Symbol symbol = request.lexicon.alphabet.single_if_low(grid.tiles[cell]);
    symbols_[cell] = symbol != no_symbol || grid.tiles[cell] == hole_tile ? symbol : unusual;
  }
}

bool PathWalker::walk_from(Cell start) {
  steps_left_ = std::numeric_limits<std::int64_t>::max();
  enter(start, Trie::root);
  return steps_left_ >= 0;
}

bool PathWalker::walk(const Grid& grid, const Request& request, std::uint64_t spare,
                      std::uint64_t steps_a_cell, const OnPath& on_path) {
  begin(grid, request, on_path);
  steps_left_ = static_cast<std::int64_t>(spare);
  for (std::size_t cell = 0; cell < symbols_.size() && steps_left_ >= 0; ++cell) {
    if (cell % 64 == 63 && request.control.stopped()) return false;
    // What easy cells leave over must not add up to a long wait at a hard one.
    steps_left_ = std::min(steps_left_, static_cast<std::int64_t>(spare)) +
                  static_cast<std::int64_t>(steps_a_cell);
    enter(cell_at(cell, grid.size), Trie::root);
  }
  return steps_left_ >= 0;
}

void PathWalker::enter(Cell cell, NodeId node) {
  const Symbol symbol = symbols_[index_of(cell, grid_->size)];
  const Node parent = request_->trie.nodes[node];
  if (symbol == unusual) {
    enter_unusual(cell, node);
  } else if (parent.has(symbol)) {
    go_on(cell, parent.child(symbol), 1, false);
  }
}

void PathWalker::enter_unusual(Cell cell, NodeId node) {
  const Trie& trie = request_->trie;
  const Alphabet& alphabet = request_->lexicon.alphabet;
  if (grid_->tile(cell) == wildcard_tile) {
    return trie.for_each_letter(alphabet, node, [&](NodeId next) { go_on(cell, next, 1, false); });
  }
  const std::u32string_view text = text_of(grid_->tile(cell), *grid_->board);
  if (is_first_only(text) && !steps_.empty()) return;
  any_face(text, [&](std::u32string_view face) {
    const NodeId next = follow_face(trie, alphabet, node, face);
    if (next != Trie::dead_end) go_on(cell, next, face.size(), is_last_only(text));
    return false;
  });
}

// Most lines spell nothing, and this finds that out far sooner than a step at a time would.
bool PathWalker::could_spell_in_line(Cell cell, Cell next, Node node) const {
  const Cell step{next.row - cell.row, next.column - cell.column};
  for (; is_inside(next, grid_->size); next = {next.row + step.row, next.column + step.column}) {
    const Symbol symbol = symbols_[index_of(next, grid_->size)];
    if (symbol == unusual) return true;
    if (!node.has(symbol)) return false;
    node = request_->trie.nodes[node.child(symbol)];
    if (node.is_word()) return true;
  }
  return grid_->adjacency.wraps();
}

// Those that could follow the node. Like follow_face, it keeps the frames small.
[[gnu::noinline]] void PathWalker::push_neighbours(Node node) {
  const bool starts_line = grid_->adjacency.is_straight && path_.size() == 1;
  grid_->for_each_next(path_, [&](Cell next) {
    const Symbol symbol = symbols_[index_of(next, grid_->size)];
    if (starts_line ? could_spell_in_line(path_[0], next, node)
                    : symbol == unusual || node.has(symbol))
      neighbours_.push_back(next);
  });
}

void PathWalker::go_on(Cell cell, NodeId node, std::size_t letters, bool is_last) {
  if (++steps_taken_ % 65536 == 0 && request_->control.stopped()) steps_left_ = -1;
  if (--steps_left_ < 0) return;
  const std::size_t index = index_of(cell, grid_->size);
  const Symbol symbol = std::exchange(symbols_[index], in_use);
  steps_.push_back({static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(letters)});
  path_.push_back(cell);
  const Node here = request_->trie.nodes[node];
  if (here.is_word()) {
    if (!request_->through || std::count(path_.begin(), path_.end(), request_->through) > 0) {
      (*on_path_)(request_->trie.word_at[node], steps_);
    }
  }
  if (!is_last && here.children() != 0) {
    const std::size_t first = neighbours_.size();
    push_neighbours(here);
    for (std::size_t i = first; i < neighbours_.size(); ++i) enter(neighbours_[i], node);
    neighbours_.resize(first);
  }
  path_.pop_back();
  steps_.pop_back();
  symbols_[index] = symbol;
}

}  // namespace boggle::detail
