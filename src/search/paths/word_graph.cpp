#include "search/paths/word_graph.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

WordGraph::WordGraph(const Grid& grid, const Control& control)
    : grid_(grid), control_(control), first_spot_(area(grid.size) + 1), used_(area(grid.size)) {
  for (std::size_t cell = 0; cell < area(grid.size); ++cell) {
    first_spot_[cell + 1] = first_spot_[cell] + static_cast<std::uint32_t>(
                                                    text_of(grid.tiles[cell], *grid.board).size());
  }
  vertex_on_.assign(first_spot_.back(), none);
}

bool WordGraph::lay(std::u32string_view word) {
  std::size_t shared = 0;
  while (shared < std::min(layers_.size(), word.size()) &&
         layers_[shared].letter == word[word.size() - 1 - shared])
    ++shared;
  layers_.resize(shared);
  vertices_.resize(kept_ = shared == 0 ? 0 : layers_.back().vertices);
  while (layers_.size() < word.size()) {
    if (!add_layer(word[word.size() - 1 - layers_.size()])) return false;
  }
  starts_.clear();
  for (const Vertex& vertex : top_layer()) {
    if (vertex.step.letters > 0)
      starts_.push_back(static_cast<std::uint32_t>(&vertex - vertices_.data()));
  }
  return true;
}

bool WordGraph::is_time_to_stop(std::size_t cost) {
  if ((since_check_ += cost) < 1 << 14) return false;
  since_check_ = 0;
  return control_.stopped();
}

// In the order of their cells. Null if the control stopped it.
const std::vector<WordGraph::Spot>* WordGraph::spots_of(char32_t letter) {
  if (const auto known = spots_.find(letter); known != spots_.end()) return &known->second;
  std::vector<Spot> spots;
  for (std::uint32_t cell = 0; cell < area(grid_.size) && letter != hole_tile; ++cell) {
    if (is_time_to_stop(1)) return nullptr;
    if (grid_.tiles[cell] == letter || grid_.tiles[cell] >= first_compound)
      add_spots(cell, letter, spots);
  }
  return &(spots_[letter] = std::move(spots));
}

void WordGraph::add_spots(std::uint32_t cell, char32_t letter, std::vector<Spot>& spots) {
  const std::u32string_view text = text_of(grid_.tiles[cell], *grid_.board);
  any_face(text, [&](std::u32string_view face) {
    const auto letters = static_cast<std::uint32_t>(face.size());
    for (std::uint32_t i = 0; i < letters; ++i) {
      if (face[i] != letter) continue;
      const auto number = first_spot_[cell] + static_cast<std::uint32_t>(&face[i] - text.data());
      const auto begin = static_cast<std::uint32_t>(followers_.size());
      const bool ends_face = i + 1 == letters;
      if (!ends_face) followers_.push_back(number + 1);
      if (ends_face && !is_last_only(text)) add_followers(cell);
      spots.push_back({number,
                       {cell, i == 0 ? letters : 0},
                       {begin, static_cast<std::uint32_t>(followers_.size())},
                       ends_face});
    }
    return false;
  });
}

void WordGraph::add_followers(std::uint32_t cell) {
  grid_.for_each_neighbour(cell_at(cell, grid_.size), [&](Cell next) {
    const std::u32string_view text = text_of(grid_.tile(next), *grid_.board);
    if (is_first_only(text)) return;
    any_face(text, [&](std::u32string_view face) {
      followers_.push_back(first_spot_[index_of(next, grid_.size)] +
                           static_cast<std::uint32_t>(face.data() - text.data()));
      return false;
    });
  });
}

bool WordGraph::add_layer(char32_t letter) {
  const std::vector<Spot>* const own = spots_of(letter);
  const std::vector<Spot>* const wild = spots_of(wildcard_tile);
  if (own == nullptr || wild == nullptr || is_time_to_stop(own->size() + wild->size()))
    return false;
  const auto end = static_cast<std::uint32_t>(vertices_.size());
  const auto begin = end - static_cast<std::uint32_t>(top_layer().size());
  for (std::uint32_t i = begin; i < end; ++i) vertex_on_[vertices_[i].spot] = i;
  layers_.push_back({letter, end, layers_.empty() ? 0 : layers_.back().edges});
  add_vertices(*own);
  add_vertices(*wild);
  for (std::uint32_t i = begin; i < end; ++i) vertex_on_[vertices_[i].spot] = none;
  return true;
}

// To the top layer. Whether a spot leads anywhere is a coin toss, so nothing branches on it.
void WordGraph::add_vertices(std::span<const Spot> spots) {
  if (spots.empty()) return;
  Layer& layer = layers_.back();
  const std::size_t room =
      layer.edges + std::size_t{spots.back().followers.end - spots.front().followers.begin} + 1;
  if (edges_.size() < room) edges_.resize(room);
  vertices_.resize(layer.vertices + spots.size());
  const bool is_last_letter = layers_.size() == 1;
  const std::uint32_t* const followers = followers_.data();
  const std::uint32_t* const vertex_on = vertex_on_.data();
  std::uint32_t* const edges = edges_.data();
  Vertex* vertex = vertices_.data() + layer.vertices;
  std::uint32_t end = layer.edges;
  for (const Spot& spot : spots) {
    const std::uint32_t begin = end;
    for (std::uint32_t i = spot.followers.begin, last = spot.followers.end; i < last; ++i) {
      const std::uint32_t next = edges[end] = vertex_on[followers[i]];
      end += next != none ? 1 : 0;
    }
    *vertex = {spot.step, spot.number, {begin, end}};
    vertex += (is_last_letter ? spot.may_end : end > begin) ? 1 : 0;
  }
  layer.edges = end;
  layer.vertices = static_cast<std::uint32_t>(vertex - vertices_.data());
  vertices_.resize(layer.vertices);
}

std::span<const WordGraph::Vertex> WordGraph::top_layer() const {
  return vertices().subspan(layers_.size() < 2 ? 0 : layers_[layers_.size() - 2].vertices);
}

std::span<const std::uint32_t> WordGraph::steps_in_reach() {
  is_in_reach_.assign(vertices_.size(), 0);
  if (in_reach_.size() <= vertices_.size()) in_reach_.resize(vertices_.size() + 1);
  const Vertex* const vertices = vertices_.data();
  const std::uint32_t* const edges = edges_.data();
  std::uint8_t* const is_in_reach = is_in_reach_.data();
  std::uint32_t* const queue = in_reach_.data();
  std::uint32_t* end = std::copy(starts_.begin(), starts_.end(), queue);
  std::uint32_t* steps = queue;
  for (const std::uint32_t* head = queue; head != end; ++head) {
    const Vertex vertex = vertices[*steps = *head];
    steps += vertex.step.letters > 0 ? 1 : 0;
    for (std::uint32_t i = vertex.next.begin; i < vertex.next.end; ++i) {
      const std::uint32_t next = *end = edges[i];
      end += 1 - std::exchange(is_in_reach[next], std::uint8_t{1});
    }
  }
  return {queue, steps};
}

struct WordGraph::Lister {
  // Past this many steps without a path, each step first checks that the end is still in reach.
  static constexpr std::uint64_t steps_before_care = 2000;

  WordGraph& graph;
  std::optional<std::size_t> required;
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
      if (graph.is_time_to_stop(careful ? 16 + option : 16)) {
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

WordGraph::Listing WordGraph::list(std::optional<Cell> through,
                                   const std::function<bool(Steps)>& on_path) {
  const auto required = through ? std::optional(index_of(*through, grid_.size)) : std::nullopt;
  Lister lister{*this, required, on_path};
  lister.try_each(starts_);
  return lister.outcome;
}

}  // namespace boggle::detail
