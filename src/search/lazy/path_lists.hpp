#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/lazy/tile_graph.hpp"

namespace boggle::detail {

// A path, by its last cell.
struct Trail {
  std::uint64_t slots;  // Of all its cells.
  const Trail* before;
  std::uint32_t cell;
  std::uint32_t rest;  // Where the rest of that cell's face is in TileGraph::faces, or 0.
};

// For each prefix of some symbols, the paths that spell it. A list grows only when it is asked for
// more than it has, from the list before it. So an easy word costs a path or two, and no path is
// made twice for the words that share a prefix.
class PathLists {
 public:
  // Gives the n-th of some paths for the prefix that ends at `at`. If there is none, it sets
  // `is_cut` unless it is sure.
  using Source = std::function<std::optional<Trail>(std::size_t at, std::size_t n, bool& is_cut)>;

  // Paths begin on the cells of `starts`, or come from `source` once a list has no others to come.
  // Lists are cut off at about `most_paths`.
  PathLists(const TileGraph& graph, std::span<const std::uint32_t> starts, std::size_t most_paths,
            Source source = {});

  // The symbols after it must be set again.
  void set_symbol(std::size_t at, Symbol symbol);
  // The n-th path for the prefix that ends at `at`, or null. It may end within a tile.
  const Trail* path(std::size_t at, std::size_t n) {
    return n < lists_[at].size || grow(at) ? &lists_[at].trails[n] : nullptr;
  }
  // After a null: whether there may be paths that were left out.
  bool is_cut(std::size_t at) const { return lists_[at].is_cut; }

 private:
  struct List {
    std::unique_ptr<Trail[]> trails;  // NOLINT(*-avoid-c-arrays): unused pages stay untouched.
    std::size_t size = 0;
    Symbol symbol = 0;
    std::size_t extended = 0;  // The starts, or the paths of the list before.
    std::size_t sourced = 0;
    bool is_done = false;
    bool is_cut = false;
    // A hash table of indices into `trails`, which is never cleared.
    std::vector<std::uint16_t> recent;
  };

  bool grow(std::size_t at);
  template <bool FewCells>
  void extend(const List& before, std::size_t end, List& list) const;
  void extend_slowly(const Trail& trail, List& list) const;
  void enter(const Trail* before, std::uint32_t cell, List& list) const;
  void add(Trail trail, List& list) const;

  const TileGraph& graph_;
  std::span<const std::uint32_t> starts_;
  std::size_t most_paths_;
  Source source_;
  std::vector<List> lists_;
};

}  // namespace boggle::detail
