#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/board_builder.hpp"
#include "boggle/prove.hpp"

namespace boggle::detail {

// One of the tiles that a BoardSpace knows.
using Face = std::uint16_t;
using FaceList = std::vector<Face>;
// The boards on which each cell has one of its faces.
using BoardClass = std::vector<FaceList>;
// A board, as each cell's face.
using Filling = std::vector<Face>;

// All the boards of a question, cut into classes. A part is the number of one class.
class BoardSpace {
 public:
  static constexpr std::size_t max_cells = 64;
  static constexpr std::size_t max_free_cells = 20;
  using Mapping = std::vector<std::size_t>;  // From each cell to another.

  // Throws Error if the question is malformed, or past the limits.
  BoardSpace(const Dictionary& dictionary, const Rules& rules, const Question& question);

  Size size() const { return size_; }
  std::size_t cells() const { return classes_.size(); }
  // As a tile's text. They are in order.
  const std::vector<std::u32string>& faces() const { return faces_; }
  // A bit for each cell.
  std::uint64_t neighbours(std::size_t cell) const { return neighbours_[cell]; }
  // The cells that most paths use come first.
  const std::vector<std::size_t>& cell_order() const { return order_; }
  const std::vector<FaceList>& classes_of(std::size_t cell) const { return classes_[cell]; }

  std::uint64_t parts() const { return parts_; }
  BoardClass class_of(std::uint64_t part) const;
  // The distinct parts that the template's symmetries make of this one, ascending. Only the first
  // needs a proof.
  std::vector<std::uint64_t> images_of(std::uint64_t part) const;

  // The turns of the rectangle that map the class onto itself.
  std::vector<Mapping> symmetries_of(const BoardClass& boards) const;

  bool has(const Filling& filling) const;
  // The least of its rotations and reflections that the template allows.
  Filling least_image(const Filling& filling) const;

  // A builder whose tiles are `tiles[face]`.
  BoardBuilder builder(std::vector<Tile>& tiles) const;

 private:
  void connect(const Rules& rules);
  void find_symmetries();

  Size size_;
  Language language_;
  QTile q_;
  std::vector<std::u32string> faces_;
  std::vector<std::vector<FaceList>> classes_;
  std::vector<std::uint64_t> neighbours_;
  std::vector<std::size_t> order_;
  std::uint64_t parts_ = 1;
  std::vector<Mapping> turns_;       // Of the rectangle.
  std::vector<Mapping> symmetries_;  // Those that also keep each cell's classes.
};

}  // namespace boggle::detail
