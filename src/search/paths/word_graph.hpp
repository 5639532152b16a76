#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "boggle/control.hpp"
#include "search/paths/path_walker.hpp"

namespace boggle::detail {

// All the ways to spell one word if tiles might be used again, as a graph whose size is at most
// the word's length times the cells. The word's real paths are those that repeat no cell.
class WordGraph {
 public:
  struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };
  // A step that lies on some way through. It ends the word if it has no `next`.
  struct Vertex {
    Step step;
    std::uint32_t at;  // The letters before it.
    Range next;
  };

  explicit WordGraph(const Grid& grid);

  const Grid& grid() const { return grid_; }
  // `word` must last until the next call.
  void lay(std::u32string_view word);

  // Each comes after all that can follow it.
  std::span<const Vertex> vertices() const { return vertices_; }
  std::span<const std::uint32_t> starts() const { return starts_; }
  std::span<const std::uint32_t> after(const Vertex& vertex) const {
    return {edges_.data() + vertex.next.begin, vertex.next.end - vertex.next.begin};
  }

  enum class Listing : std::uint8_t { complete, enough, given_up };
  // Calls on_path for the real paths, through a cell if one is given, until it returns false. It
  // gives up after `steps`, or when the control stops it.
  Listing list(std::optional<Cell> through, std::uint64_t steps, const Control& control,
               const std::function<bool(Steps)>& on_path);

 private:
  struct Lister;

  // From a face of so many letters to a neighbour. One to the cell itself follows those of each
  // face.
  struct Way {
    std::uint32_t to = 0;
    std::uint32_t letters = 0;
    Range next{};
  };

  Range vertices_at(std::uint32_t cell, std::uint32_t at);
  void list_ways(std::uint32_t cell, std::uint32_t at);
  Range add_vertices(std::uint32_t cell, std::uint32_t at, std::size_t first_way);

  Grid grid_;
  std::unordered_map<char32_t, std::vector<std::uint32_t>> cells_by_initial_;
  std::u32string_view word_;
  std::vector<Vertex> vertices_;
  std::vector<std::uint32_t> edges_;
  std::vector<std::uint32_t> starts_;
  std::vector<Way> ways_;   // A stack, with those of each cell whose vertices are being made.
  std::vector<bool> used_;  // By cell. Clear between calls.

  // By cell, a chain of the positions that have been tried there.
  struct Tried {
    std::uint32_t at;
    Range vertices;
    std::uint32_t cell;
    std::uint32_t earlier;  // 1 more than its index, or 0.
  };
  std::vector<Tried> tried_;
  std::vector<std::uint32_t> latest_tried_;
};

}  // namespace boggle::detail
