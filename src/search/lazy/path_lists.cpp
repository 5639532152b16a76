#include "search/lazy/path_lists.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace boggle::detail {
namespace {

// Past its most, for what one more path may add.
constexpr std::size_t spare_paths = 8;
constexpr int hash_bits = 12;

std::uint64_t lowest(std::uint64_t bits) { return bits & (0 - bits); }

bool has_cell(const Trail* trail, std::uint32_t cell) {
  while (trail != nullptr && trail->cell != cell) trail = trail->before;
  return trail != nullptr;
}

// Whether no path of the first `size` has the same cells and the same end as the one after them.
// The order of the cells does not matter to a path's future. It may overlook one.
template <bool FewCells>
bool is_new(const TileGraph& graph, const Trail* trails, std::size_t size, std::uint16_t* recent) {
  const Trail& last = trails[size];
  std::uint16_t& index =
      recent[(last.slots * 65 + last.cell) * 0x9E37'79B9'7F4A'7C15 >> (64 - hash_bits)];
  const std::size_t known = index < size ? index : size;
  const Trail& other = trails[known];
  const bool differs = ((other.slots ^ last.slots) | (other.cell ^ last.cell) |
                        (other.rest ^ last.rest) | std::uint64_t{known == size}) != 0;
  index = static_cast<std::uint16_t>(differs ? size : known);
  return differs || (!FewCells && graph.spans_a_block(last.slots));
}

}  // namespace

PathLists::PathLists(const TileGraph& graph, std::span<const std::uint32_t> starts,
                     std::size_t most_paths, Source source)
    : graph_(graph), starts_(starts), most_paths_(most_paths), source_(std::move(source)) {
  assert(most_paths + spare_paths <= 0xFFFF);
}

void PathLists::set_symbol(std::size_t at, Symbol symbol) {
  assert(at <= lists_.size());
  if (at == lists_.size()) {
    // NOLINTNEXTLINE(modernize-make-unique): that would write to every page.
    lists_.emplace_back().trails.reset(new Trail[most_paths_ + spare_paths]);
    lists_.back().recent.resize(1 << hash_bits);
  }
  List& list = lists_[at];
  list.symbol = symbol;
  list.size = list.extended = list.sourced = 0;
  list.is_done = list.is_cut = false;
}

void PathLists::add(Trail trail, List& list) const {
  if (list.size >= most_paths_) {
    list.is_cut = true;
    return;
  }
  list.trails[list.size] = trail;
  if (is_new<false>(graph_, list.trails.get(), list.size, list.recent.data())) ++list.size;
}

void PathLists::enter(const Trail* before, std::uint32_t cell, List& list) const {
  const TileGraph::Vertex& vertex = graph_.vertices[cell];
  const std::uint64_t slots = before == nullptr ? 0 : before->slots;
  if ((slots & vertex.slot) != 0 && has_cell(before, cell)) return;
  if ((vertex.singles >> list.symbol & 1) != 0) add({slots | vertex.slot, before, cell, 0}, list);
  for (std::uint32_t at = vertex.faces_begin; at < vertex.faces_end; ++at) {
    const Symbol first = graph_.faces[at];
    if (first == list.symbol || first == TileGraph::any_digit)
      add({slots | vertex.slot, before, cell, at + 1}, list);
    while (graph_.faces[at] != no_symbol) ++at;
  }
}

// Right for any path and symbol.
void PathLists::extend_slowly(const Trail& trail, List& list) const {
  if (trail.rest != 0) {
    const Symbol next = graph_.faces[trail.rest];
    const bool is_last = graph_.faces[trail.rest + 1] == no_symbol;
    if (next == list.symbol || next == TileGraph::any_digit)
      add({trail.slots, trail.before, trail.cell, is_last ? 0 : trail.rest + 1}, list);
    return;
  }
  const TileGraph::Vertex& vertex = graph_.vertices[trail.cell];
  const auto count = static_cast<std::size_t>(std::popcount(vertex.near));
  for (const std::uint32_t next : std::span(vertex.neighbours).first(count))
    enter(&trail, next, list);
}

template <bool FewCells>
void PathLists::extend(const List& before, std::size_t end, List& list) const {
  const TileGraph::Vertex* const vertices = graph_.vertices.data();
  const std::uint64_t* const fitting = graph_.fitting(list.symbol);
  const bool may_start_long_face = (graph_.start_longer_faces >> list.symbol & 1) != 0;
  Trail* const trails = list.trails.get();
  std::uint16_t* const recent = list.recent.data();
  const std::size_t most_paths = most_paths_;
  std::size_t size = list.size;
  const Trail* trail = before.trails.get() + list.extended;
  for (const Trail* const last = before.trails.get() + end; trail != last && size < most_paths;
       ++trail) {
    const std::uint64_t slots = trail->slots;
    if (trail->rest != 0 || may_start_long_face) [[unlikely]] {
      list.size = size;
      extend_slowly(*trail, list);
      size = list.size;
      continue;
    }
    const TileGraph::Vertex& vertex = vertices[trail->cell];
    std::uint64_t ways = fitting[trail->cell];
    if (FewCells || !graph_.spans_a_block(slots)) {
      ways &= ~slots;
    } else {
      for (std::uint64_t rest = ways & slots; rest != 0; rest &= rest - 1) {
        if (has_cell(trail, vertex.neighbour_in(lowest(rest)))) ways ^= lowest(rest);
      }
    }
    for (; ways != 0; ways &= ways - 1) {
      Trail& next = trails[size];
      next.slots = slots | lowest(ways);
      next.before = trail;
      next.cell = vertex.neighbour_in(lowest(ways));
      next.rest = 0;
      size += is_new<FewCells>(graph_, trails, size, recent) ? 1U : 0U;
    }
  }
  list.size = size;
  list.extended = static_cast<std::size_t>(trail - before.trails.get());
}

bool PathLists::grow(std::size_t at) {
  List& list = lists_[at];
  if (list.is_done) return false;
  const std::size_t size = list.size;
  if (size >= most_paths_) {
    list.is_cut = list.is_done = true;
    return false;
  }
  while (at == 0 && list.size == size && list.extended < starts_.size())
    enter(nullptr, starts_[list.extended++], list);
  while (at > 0 && list.size == size) {
    const List& before = lists_[at - 1];
    if (list.extended == before.size && !grow(at - 1)) {
      list.is_cut = list.is_cut || before.is_cut;
      break;
    }
    // A list that has been asked for many will be asked for more.
    const std::size_t end = std::min(before.size, list.extended + list.extended / 2 + 1);
    graph_.has_few_cells() ? extend<true>(before, end, list) : extend<false>(before, end, list);
  }
  while (source_ && list.size == size) {
    const std::optional<Trail> trail = source_(at, list.sourced++, list.is_cut);
    if (!trail) break;
    if (trail->rest == 0) add(*trail, list);
  }
  list.is_done = list.size == size;
  return !list.is_done;
}

}  // namespace boggle::detail
