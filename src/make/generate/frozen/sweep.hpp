#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "make/generate/frozen/trial.hpp"

namespace boggle::detail {

// Takes every path that spells a prefix, in a fixed order: the newest 256 states of a stack give
// way to their steps onto ordinary tiles beside them, and then to their other steps.
class Sweep {
 public:
  // A cell, in rows of 8 modulo 64 places, so that each within an 8x8 square has a bit of its own.
  using Place = std::uint32_t;
  // By row and column around a place: the bit of that direction, if a path may take it.
  using Ways = std::array<std::array<unsigned, 4>, 3>;
  struct Hit {
    Place end;
    NodeId node;
  };

  // Adds its states to the sightings. Returns false if they were too many, or the control stopped
  // it.
  bool run(const Trial& trial);
  // Where each word was first spelled, by a path through any cell that the trial requires. On a
  // grid of over 8x8 a path forgets the cells four steps behind, and so it may have used one twice.
  std::span<const Hit> hits() const { return hits_; }
  // On a small grid: whether the words have any cell besides those of this path and earlier ones.
  bool reaches_beyond(const Path& path) {
    for (const Cell cell : path) unshown_ &= ~bit_of(place_of(cell));
    return unshown_ != 0;
  }
  Cell cell_of(Place place) const {
    return cell_at(place - stride_ - 1, {0, static_cast<int>(stride_)});
  }

 private:
  static constexpr std::size_t chunk_size = 256;
  static constexpr std::uint32_t has_detour = Node::word_bit;

  // Set in a state's place once its path has been on the cell that it must pass through.
  static constexpr Place has_passed = 1U << 31;

  struct State {
    Place place;
    NodeId node;
    std::uint64_t used;
  };
  // A step onto a tile that is not ordinary, or over a wrapped edge.
  struct Link {
    Place to;
    std::string symbols;  // Empty for any one letter.
    bool forgets;
  };
  // What a state does besides the usual steps.
  struct Detour {
    std::string tail;  // The rest of its own tile.
    std::vector<Link> links;
    bool is_last = false;
  };

  static std::uint64_t bit_of(Place place) { return std::uint64_t{1} << place % 64; }
  Place place_of(Cell cell) const {
    return static_cast<Place>(cell.row + 1) * stride_ + static_cast<Place>(cell.column + 1);
  }
  void lay();
  bool lay_unusual(Cell cell);
  void lay_links(Cell cell);
  void add_links(std::vector<Link>& links, Cell to, bool forgets) const;
  Detour& detour_at(Cell cell);
  void push_starts();
  std::size_t push_linked();
  void advance(std::size_t count);
  void keep_new_hits(std::span<const State> ends);
  Node take_detour(State& state, std::uint64_t used);
  void follow(const Link& link, State from);
  State* make_room(std::size_t states);

  const Trial* trial_ = nullptr;
  Place stride_ = 8;
  std::uint64_t remembered_ = 0;  // The bits that a path keeps as it leaves place 0.
  std::uint64_t unshown_ = 0;
  Ways ways_{};
  // By place: a bit for the first symbol of an ordinary tile, and `has_detour`.
  std::vector<std::uint32_t> symbols_;
  std::vector<Detour> detours_;  // By place.
  std::vector<State> stack_;
  std::size_t height_ = 0;
  std::vector<State> linked_;
  std::vector<Hit> hits_;
  std::vector<bool> is_hit_;  // By node.
};

}  // namespace boggle::detail
