#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "boggle/control.hpp"
#include "search/paths/path_walker.hpp"

namespace boggle::detail {

// All the ways to spell one word if tiles might be used again, as a graph whose size is at most
// the word's length times the cells. The word's real paths are those that repeat no cell.
//
// It has a layer for each letter, and is built from the last. So the next word keeps the layers of
// the ending that the two share.
class WordGraph {
 public:
  struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };
  // A letter of a tile, from which the rest of the word can be spelled.
  struct Vertex {
    Step step;  // Of no letters, unless this is the first of its face.
    std::uint32_t spot;
    Range next;
  };

  // `control` must outlive it.
  WordGraph(const Grid& grid, const Control& control);

  const Grid& grid() const { return grid_; }
  // A *spot* is a letter of a tile's text. This is the first of a cell's.
  std::uint32_t first_spot(std::size_t cell) const { return first_spot_[cell]; }

  // Returns false if the control stopped it. The graph is then of no use until the next call.
  bool lay(std::u32string_view word);
  // The first so many vertices are those that the word before had.
  std::size_t kept() const { return kept_; }

  // Each comes after all that can follow it.
  std::span<const Vertex> vertices() const { return vertices_; }
  std::span<const std::uint32_t> starts() const { return starts_; }
  // The steps that can follow a step. It ends the word if there are none.
  std::span<const std::uint32_t> after(const Vertex& vertex) const {
    Range next = vertex.next;
    for (auto rest = vertex.step.letters; rest > 1; --rest)
      next = vertices_[edges_[next.begin]].next;
    return {edges_.data() + next.begin, next.end - next.begin};
  }
  // The steps that the starts lead to, layer by layer, and in each as `list` would first meet them
  // if tiles might be used again. It lasts until the next call.
  std::span<const std::uint32_t> steps_in_reach();

  enum class Listing : std::uint8_t { complete, enough, given_up };
  // Calls on_path for the real paths, through a cell if one is given, until it returns false. It
  // gives up when the control stops it.
  Listing list(std::optional<Cell> through, const std::function<bool(Steps)>& on_path);

 private:
  struct Lister;

  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Spot {
    std::uint32_t number;
    Step step;
    Range followers;
    bool may_end;
  };
  // The ends of the vertices and edges, with it and those for the later letters.
  struct Layer {
    char32_t letter;
    std::uint32_t vertices;
    std::uint32_t edges;
  };

  bool is_time_to_stop(std::size_t cost);
  const std::vector<Spot>* spots_of(char32_t letter);
  void add_spots(std::uint32_t cell, char32_t letter, std::vector<Spot>& spots);
  void add_followers(std::uint32_t cell);
  bool add_layer(char32_t letter);
  void add_vertices(std::span<const Spot> spots);
  std::span<const Vertex> top_layer() const;

  Grid grid_;
  const Control& control_;
  std::size_t since_check_ = 0;

  std::vector<std::uint32_t> first_spot_;                  // By cell, and one more.
  std::unordered_map<char32_t, std::vector<Spot>> spots_;  // By letter, once a word has had it.
  std::vector<std::uint32_t> followers_;
  std::vector<std::uint32_t> vertex_on_;  // By spot: `none`, but while a layer is being added.

  std::vector<Layer> layers_;
  std::size_t kept_ = 0;
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> edges_;  // With room after those of the layers.
  std::vector<std::uint32_t> starts_;

  std::vector<std::uint32_t> in_reach_;
  std::vector<std::uint8_t> is_in_reach_;  // By vertex.
  std::vector<bool> used_;                 // By cell. Clear between calls.
};

}  // namespace boggle::detail
