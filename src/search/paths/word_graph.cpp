#include "search/paths/word_graph.hpp"

#include <algorithm>
#include <array>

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
  const Tile& tile = grid_.tiles[cell];
  if (tile < first_compound && tile != wildcard_tile && tile != word_[at]) return {};
  for (std::uint32_t link = latest_tried_[cell]; link != 0; link = tried_[link - 1].earlier) {
    if (tried_[link - 1].at == at) return tried_[link - 1].vertices;
  }

  const std::u32string_view text = text_of(tile, *grid_.board);
  const auto for_each_size = [&](auto visit) {
    any_face(text, [&](std::u32string_view face) {
      const auto size = static_cast<std::uint32_t>(face.size());
      const bool spells = tile == wildcard_tile || word_.substr(at).starts_with(face);
      if (spells && may_stand(text, at == 0, at + size == word_.size())) visit(size);
      return false;
    });
  };
  const auto for_each_next = [&](std::uint32_t size, auto visit) {
    if (at + size == word_.size()) return;
    grid_.for_each_neighbour(cell_at(cell, grid_.size), [&](Cell next) {
      visit(vertices_at(static_cast<std::uint32_t>(index_of(next, grid_.size)), at + size));
    });
  };
  // A cell's vertices lie together, so with several faces all that follows is laid first.
  if (tile >= first_compound) {
    for_each_size([&](std::uint32_t size) { for_each_next(size, [](Range) {}); });
  }
  std::uint32_t count = 0;
  for_each_size([&](std::uint32_t size) {
    std::array<Range, directions.size()> following;
    auto end = following.begin();
    for_each_next(size, [&](Range next) { *end++ = next; });
    const auto first_edge = static_cast<std::uint32_t>(edges_.size());
    std::for_each(following.begin(), end, [&](Range next) {
      for (std::uint32_t vertex = next.begin; vertex < next.end; ++vertex) edges_.push_back(vertex);
    });
    if (edges_.size() == first_edge && at + size < word_.size()) return;
    vertices_.push_back(
        {{cell, size}, at, {first_edge, static_cast<std::uint32_t>(edges_.size())}});
    ++count;
  });
  const auto end = static_cast<std::uint32_t>(vertices_.size());
  tried_.push_back({at, {end - count, end}, cell, latest_tried_[cell]});
  latest_tried_[cell] = static_cast<std::uint32_t>(tried_.size());
  return tried_.back().vertices;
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
