#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "search/frontier/state.hpp"
#include "search/grid.hpp"
#include "words/trie.hpp"

namespace boggle::detail {

// A byte for each of the `directions`: the symbol that a step that way spells first.
using Around = std::uint64_t;
// Set in Around where a place needs Layout::take_detour.
constexpr Around detour_flag = 0x80;

static_assert(no_symbol < 32 && (detour_flag & 0x3F) == 0, "a byte's low bits select from a mask");
static_assert(directions[0] == Cell{-1, -1} && directions[3] == Cell{0, -1} &&
                  directions[4] == Cell{1, -1} && directions[7] == Cell{0, 1},
              "Layout::lay_around and the portable kernel spell out this order");

inline Slots after_leaving(Slots free, Slots forgotten) { return (free | forgotten) & ~Slots{1}; }

// Grids laid out for the kernels: several small ones, or one of any size.
class Layout {
 public:
  // Sets `starts` to the paths of one ordinary tile, by grid. The others are extra states.
  void lay(const Trie& trie, const Alphabet& alphabet, std::span<const Grid> grids,
           StateList& starts);

  const Node* nodes() const { return trie_->nodes.data(); }
  const Around* around() const { return around_.data(); }
  const std::array<Place, 8>& steps() const { return steps_; }
  // The slots that a path frees as it leaves a place. On a large grid
  // they are those four cells away, which are about to stand for other cells.
  Slots forgotten() const { return small_ ? 0 : far_slots; }

  // Whether a path that the kernels found for `word` cannot have come back to a forgotten cell.
  bool vouches_for(Symbols word) const;

  // Whether each tile of a small grid is one symbol, so that a word has as many tiles as letters.
  bool is_plain(std::size_t grid) const { return (unusual_grids_ >> grid & 1) == 0; }
  // In the first grid.
  Cell cell_of(Place place) const { return cell_at(place, {0, static_cast<int>(stride_)}); }

  // The states that no kernel makes: steps onto a tile that is not ordinary, or over a wrapped
  // edge. The caller takes them.
  std::vector<State>& extra_states() { return extra_; }

  // Does for a state what its Around cannot say: spells the rest of its tile, and adds its
  // extra states.
  void take_detour(Spot& spot, Slots free);

 private:
  static constexpr Slots far_slots = seen_after(3 * 8 + 3, ~Slots{0x7F'7F7F'7F7F'7F7F});

  struct Range {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };
  struct Link {
    Place to;
    Range symbols;  // Empty for any one letter.
    bool forgets;   // On a large grid, slots mean nothing on the far side of an edge.
  };
  struct Detour {
    Range tail;
    Range links;
  };

  Place place_of(Cell cell, Place base) const {
    return base + static_cast<Place>(cell.row) * stride_ + static_cast<Place>(cell.column);
  }
  Symbols symbols_in(Range range) const {
    return {pool_.data() + range.begin, range.end - range.begin};
  }

  void lay_symbols(const Grid& grid, Place base, Symbol* padded);
  Symbol lay_unusual(const Grid& grid, Cell cell, Place base);
  void lay_around(const Grid& grid, Place base, const Symbol* padded);
  Spot* lay_starts(const Grid& grid, Place base, const Symbol* padded, Spot* out) const;
  void sort_by_node(std::span<Spot> starts);
  void lay_links(const Grid& grid, Place base);
  void add_links_to(const Grid& grid, Cell cell, Place base, bool forgets);
  Range encode(std::u32string_view letters);
  void follow(const Link& link, NodeId node, Slots free);

  const Trie* trie_ = nullptr;
  const Alphabet* alphabet_ = nullptr;
  bool small_ = true;
  bool wraps_ = false;
  bool has_choices_ = false;
  std::uint64_t unusual_grids_ = 0;
  Place stride_ = 8;
  std::array<Place, 8> steps_{};
  std::array<NodeId, no_symbol + 1> first_nodes_{};  // By symbol.
  std::vector<Symbol> padded_;                       // Each cell's first symbol, inside a border.
  std::vector<Around> around_;
  std::vector<Detour> detours_;  // By place; meaningful under `detour_flag`.
  std::vector<Place> detour_places_;
  std::vector<Link> links_;
  std::string pool_;
  std::vector<Spot> unsorted_;
  std::vector<State> extra_;
};

}  // namespace boggle::detail
