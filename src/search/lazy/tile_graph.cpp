#include "search/lazy/tile_graph.hpp"

#include <algorithm>
#include <bit>

namespace boggle::detail {

namespace {

// Cuts a side into blocks of nearly equal length, so that even over a wrapped edge none is short.
// Returns each line's place in its block, and sets `shortest` to more than 8 if there is one block.
std::vector<int> places_in_blocks(int side, int& shortest) {
  const int blocks = (side + 7) / 8;
  shortest = blocks == 1 ? 9 : side / blocks;
  std::vector<int> places;
  for (int block = 0; block < blocks; ++block) {
    for (int place = 0; place < (side + block) / blocks; ++place) places.push_back(place);
  }
  return places;
}

}  // namespace

TileGraph::TileGraph(const Grid& grid, const Alphabet& alphabet, bool backwards)
    : vertices(area(grid.size)), fitting_(symbol_count * vertices.size()) {
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    const Tile& tile = grid.tiles[index];
    if (tile != hole_tile)
      read_tile(text_of(tile, *grid.board), alphabet, backwards, vertices[index]);
  }
  give_slots(grid);
  for (std::size_t index = 0; index < vertices.size(); ++index)
    join(grid, cell_at(index, grid.size), backwards);
}

void TileGraph::give_slots(const Grid& grid) {
  if (has_few_cells()) {
    // Letters come before wildcards, so that the first paths leave the most wildcards free.
    int slot = 0;
    for (const bool wild : {false, true}) {
      for (Vertex& vertex : vertices) {
        if (vertex.is_wild == wild) vertex.slot = std::uint64_t{1} << slot++;
      }
    }
    return;
  }
  Vertex* vertex = vertices.data();
  const std::vector<int> columns = places_in_blocks(grid.size.columns, block_.columns);
  for (const int row : places_in_blocks(grid.size.rows, block_.rows)) {
    for (const int column : columns) vertex++->slot = std::uint64_t{1} << (8 * row + column);
  }
}

void TileGraph::join(const Grid& grid, Cell cell, bool backwards) {
  const auto text_at = [&](Cell at) { return text_of(grid.tile(at), *grid.board); };
  const std::size_t index = index_of(cell, grid.size);
  Vertex& vertex = vertices[index];
  auto* end = vertex.neighbours.data();
  grid.for_each_neighbour(cell, [&](Cell other) {
    if (is_last_only(text_at(backwards ? other : cell)) ||
        is_first_only(text_at(backwards ? cell : other)))
      return;
    *end = static_cast<std::uint32_t>(index_of(other, grid.size));
    const Vertex& next = vertices[*end++];
    vertex.near |= next.slot;
    for (auto rest = next.singles; rest != 0; rest &= rest - 1)
      fitting_[static_cast<std::size_t>(std::countr_zero(rest)) * vertices.size() + index] |=
          next.slot;
  });
  std::stable_sort(vertex.neighbours.data(), end, [&](std::uint32_t a, std::uint32_t b) {
    return vertices[a].slot < vertices[b].slot;
  });
}

void TileGraph::read_tile(std::u32string_view text, const Alphabet& alphabet, bool backwards,
                          Vertex& vertex) {
  constexpr std::uint32_t every_symbol = (1U << symbol_count) - 1;
  const auto add_face = [&](std::string face) {
    if (face.empty()) return false;
    if (backwards) std::reverse(face.begin(), face.end());
    const std::uint32_t first = face[0] == any_digit ? every_symbol : 1U << face[0];
    if (face.size() == 1) {
      vertex.singles |= first;
    } else {
      start_longer_faces |= first;
      faces.append(face) += no_symbol;
    }
    return false;
  };
  vertex.faces_begin = static_cast<std::uint32_t>(faces.size());
  vertex.is_wild = text[0] == wildcard_tile;
  if (vertex.is_wild) {
    for (Symbol symbol = 0; symbol < symbol_count; ++symbol)
      add_face(symbol + std::string(alphabet.letter_size(symbol) - 1, any_digit));
  } else {
    any_face(text, [&](std::u32string_view face) { return add_face(alphabet.encode(face)); });
  }
  vertex.faces_end = static_cast<std::uint32_t>(faces.size());
}

}  // namespace boggle::detail
