#include "search/paths/word_graph.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

WordGraph::WordGraph(const Grid& grid)
    : grid_(grid), used_(area(grid.size)), latest_tried_(area(grid.size)) {
  for (std::uint32_t cell = 0; cell < area(grid.size); ++cell) {
    any_face(text_of(grid.tiles[cell], *grid.board), [&](std::u32string_view face) {
      std::vector<std::uint32_t>& cells = cells_by_initial_[face[0]];
      if (cells.empty() || cells.back() != cell) cells.push_back(cell);
      return false;
    });
  }
}

void WordGraph::lay(std::u32string_view word) {
  word_ = word;
  for (const Tried& tried : tried_) latest_tried_[tried.cell] = 0;
  tried_.clear();
  ways_.clear();
  vertices_.clear();
  edges_.clear();
  starts_.clear();
  for (const char32_t initial : {word[0], wildcard_tile}) {
    for (const std::uint32_t cell : cells_by_initial_[initial]) {
      const Range first = vertices_at(cell, 0);
      for (std::uint32_t vertex = first.begin; vertex < first.end; ++vertex)
        starts_.push_back(vertex);
    }
  }
}

// A vertex for each face of the cell that spells the word from `at`, and can be gone on from.
WordGraph::Range WordGraph::vertices_at(std::uint32_t cell, std::uint32_t at) {
  for (std::uint32_t link = latest_tried_[cell]; link != 0; link = tried_[link - 1].earlier) {
    if (tried_[link - 1].at == at) return tried_[link - 1].vertices;
  }

  const std::size_t first = ways_.size();
  list_ways(cell, at);
  for (std::size_t i = first, end = ways_.size(); i < end; ++i) {
    if (ways_[i].to == cell) continue;
    const Range next = vertices_at(ways_[i].to, at + ways_[i].letters);
    ways_[i].next = next;
  }
  return add_vertices(cell, at, first);
}

// These two stay out of the recursion's frames, so that the longest word fits a small stack.
[[gnu::noinline]] void WordGraph::list_ways(std::uint32_t cell, std::uint32_t at) {
  const Tile& tile = grid_.tiles[cell];
  const std::u32string_view text = text_of(tile, *grid_.board);
  any_face(text, [&](std::u32string_view face) {
    const auto letters = static_cast<std::uint32_t>(face.size());
    const bool is_last = at + letters == word_.size();
    const bool spells = tile == wildcard_tile || word_.substr(at).starts_with(face);
    if (!spells || !may_stand(text, at == 0, is_last)) return false;
    if (!is_last) {
      grid_.for_each_neighbour(cell_at(cell, grid_.size), [&](Cell to) {
        const Tile next = grid_.tile(to);
        if (next == word_[at + letters] || next == wildcard_tile || next >= first_compound)
          ways_.push_back({static_cast<std::uint32_t>(index_of(to, grid_.size)), letters});
      });
    }
    ways_.push_back({cell, letters});
    return false;
  });
}

[[gnu::noinline]] WordGraph::Range WordGraph::add_vertices(std::uint32_t cell, std::uint32_t at,
                                                           std::size_t first_way) {
  const auto begin = static_cast<std::uint32_t>(vertices_.size());
  auto first_edge = static_cast<std::uint32_t>(edges_.size());
  for (const auto& [to, letters, next] : std::span(ways_).subspan(first_way)) {
    for (std::uint32_t vertex = next.begin; vertex < next.end; ++vertex) edges_.push_back(vertex);
    const auto end_edge = static_cast<std::uint32_t>(edges_.size());
    if (to != cell || (end_edge == first_edge && at + letters < word_.size())) continue;
    vertices_.push_back({{cell, letters}, at, {std::exchange(first_edge, end_edge), end_edge}});
  }
  ways_.resize(first_way);
  const Range added{begin, static_cast<std::uint32_t>(vertices_.size())};
  tried_.push_back({at, added, cell, latest_tried_[cell]});
  latest_tried_[cell] = static_cast<std::uint32_t>(tried_.size());
  return added;
}

struct WordGraph::Lister {
  // Past this many steps without a path, each step first checks that the end is still in reach.
  static constexpr std::uint64_t steps_before_care = 2000;

  WordGraph& graph;
  std::optional<std::size_t> required;
  std::uint64_t steps_left;
  const Control& control;
  const std::function<bool(Steps)>& on_path;
  std::vector<Step> steps{};
  std::uint64_t fruitless = 0;
  Listing outcome = Listing::complete;
  std::vector<std::uint8_t> reach{};

  void try_each(std::span<const std::uint32_t> options) {
    for (const std::uint32_t option : options) {
      const Vertex& vertex = graph.vertices_[option];
      if (outcome != Listing::complete) return;
      if (graph.used_[vertex.step.cell]) continue;
      const bool careful = ++fruitless > steps_before_care;
      if (steps_left-- == 0 || ((careful || steps_left % 1024 == 0) && control.stopped())) {
        outcome = Listing::given_up;
      } else if (!careful || can_finish(option)) {
        take(vertex);
      }
    }
  }

  void take(const Vertex& vertex) {
    graph.used_[vertex.step.cell] = true;
    steps.push_back(vertex.step);
    if (!graph.after(vertex).empty()) {
      try_each(graph.after(vertex));
    } else if (!required || graph.used_[*required]) {
      fruitless = std::min(fruitless, steps_before_care / 2);
      if (!on_path(steps)) outcome = Listing::enough;
    }
    steps.pop_back();
    graph.used_[vertex.step.cell] = false;
  }

  // Over unused cells: 1 if the end can be reached, and 2 if by way of the required cell.
  bool can_finish(std::uint32_t from) {
    reach.assign(from + 1, 0);
    for (std::uint32_t i = 0; i <= from; ++i) {
      const Vertex& vertex = graph.vertices_[i];
      if (graph.used_[vertex.step.cell] ||
          (i < from && vertex.step.cell == graph.vertices_[from].step.cell))
        continue;
      reach[i] = graph.after(vertex).empty() ? 1 : 0;
      for (const std::uint32_t next : graph.after(vertex))
        reach[i] = std::max(reach[i], reach[next]);
      if (reach[i] > 0 && vertex.step.cell == required) reach[i] = 2;
    }
    return reach[from] >= (required && !graph.used_[*required] ? 2 : 1);
  }
};

WordGraph::Listing WordGraph::list(std::optional<Cell> through, std::uint64_t steps,
                                   const Control& control,
                                   const std::function<bool(Steps)>& on_path) {
  const auto required = through ? std::optional(index_of(*through, grid_.size)) : std::nullopt;
  Lister lister{*this, required, steps, control, on_path};
  lister.try_each(starts_);
  return lister.outcome;
}

}  // namespace boggle::detail
